import { flagRule, numberRule } from '../../core/house-rules'

export const mortalWoundsKill = flagRule({
  key: 'mortalWoundsKill',
  label: 'A mortal wound kills when the fight ends',
  hint: 'Either way, you can choose for each victim.',
  group: 'Wounds',
  fallback: true,
})

export const poundsPerStrength = numberRule({
  key: 'poundsPerStrength',
  label: 'Pounds carried freely for each point of strength',
  hint: 'Twice as much can be carried at half speed.',
  group: 'Strength',
  min: 1,
  max: 50,
  fallback: 5,
})

export const featPerStrength = numberRule({
  key: 'featPerStrength',
  label: 'Feat % for each point of strength',
  group: 'Strength',
  min: 1,
  max: 10,
  fallback: 5,
})

export const yearsTell = flagRule({
  key: 'yearsTell',
  label: 'Birthdays change strength, speed and accuracy',
  group: 'Strength',
  fallback: true,
})

export const houseRules = [mortalWoundsKill, poundsPerStrength, featPerStrength, yearsTell]
