import { choiceRule, flagRule, numberRule } from '../../core/house-rules'
import { LONG_DISTANCES } from './distances'

export const MONSTERS_FEEL_WEIGHT = flagRule({
  key: 'monsters-feel-weight',
  label: 'Foes take the Weight penalty',
  group: 'Weight',
  hint: 'A dragon’s hide and wings then slow it after a scratch. Each creature also has a switch.',
  fallback: true,
})

export const WEIGHT_LOWERS_DAMAGE = flagRule({
  key: 'weight-lowers-damage',
  label: 'The Weight penalty lowers Damage',
  group: 'Weight',
  hint: 'It always lowers rolls and AP, and never maximum HP or FP.',
  fallback: true,
})

export const HAND_LIMITS = choiceRule({
  key: 'hand-limits',
  label: 'Limits in the arms and in one hand follow',
  group: 'Weight',
  options: [
    { value: 'current', label: 'Current HP' },
    { value: 'maximum', label: 'Maximum HP' },
  ],
  fallback: 'current',
})

export const EP_A_FIGHT = numberRule({
  key: 'ep-a-fight',
  label: 'EP offered after a fight',
  group: 'Combat',
  min: 0,
  max: 10,
  fallback: 1,
})

export const NPCS_CLASH_BY_CR = flagRule({
  key: 'npcs-clash-by-cr',
  label: 'NPC against NPC is settled by CR, without dice',
  group: 'Combat',
  hint: 'When off, an ally’s attacks are rolled like a player’s.',
  fallback: true,
})

export const HIT_LOCATIONS = flagRule({
  key: 'hit-locations',
  label: 'Name where each wound lands',
  group: 'Combat',
  hint: 'Colour for the log. It changes no number.',
  fallback: false,
})

export const FP_ROUNDING = choiceRule({
  key: 'fp-rounding',
  label: 'FP from XP are rounded',
  group: 'Characters',
  options: [
    { value: 'floor', label: 'Down' },
    { value: 'round', label: 'To the nearest' },
    { value: 'ceil', label: 'Up' },
  ],
  fallback: 'floor',
})

export const FAILED_SPELLS_COST_MP = flagRule({
  key: 'failed-spells-cost-mp',
  label: 'A failed spell still costs its MP',
  group: 'Magic',
  fallback: true,
})

export const houseRules = [
  MONSTERS_FEEL_WEIGHT,
  WEIGHT_LOWERS_DAMAGE,
  HAND_LIMITS,
  EP_A_FIGHT,
  NPCS_CLASH_BY_CR,
  HIT_LOCATIONS,
  FP_ROUNDING,
  FAILED_SPELLS_COST_MP,
  ...LONG_DISTANCES.map(({ steps }) => steps),
]
