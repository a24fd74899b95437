import { flagRule, numberRule } from '../../core/house-rules'

export const crPerTilt = numberRule({
  key: 'crPerTilt',
  label: 'CR for each level that gain exceeds risk',
  group: 'Rolls',
  min: 0,
  max: 10,
  fallback: 2,
})

export const namesDegrees = flagRule({
  key: 'namesDegrees',
  label: 'Give the degree of every roll',
  hint: 'Harm and Madness follow the degree either way.',
  group: 'Rolls',
  fallback: true,
})

export const instabilityStep = numberRule({
  key: 'instabilityStep',
  label: 'Instability from each later check',
  group: 'Madness',
  min: 0,
  max: 4,
  fallback: 1,
})

export const nightlySanity = numberRule({
  key: 'nightlySanity',
  label: 'Sanity Points at the start of a game night',
  group: 'Sanity',
  min: 0,
  max: 20,
  fallback: 4,
})

export const startingSanity = numberRule({
  key: 'startingSanity',
  label: 'Sanity to spend on a new Investigator',
  hint: 'The game gives 100 in one place and 20 in another.',
  group: 'Sanity',
  min: 0,
  max: 400,
  fallback: 100,
})

export const startingDollars = numberRule({
  key: 'startingDollars',
  label: 'Dollars for a new Investigator',
  group: 'Possessions',
  min: 0,
  max: 100_000,
  fallback: 50,
})

export const houseRules = [
  crPerTilt,
  namesDegrees,
  instabilityStep,
  nightlySanity,
  startingSanity,
  startingDollars,
]
