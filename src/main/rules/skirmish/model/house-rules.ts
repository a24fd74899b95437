import { choiceRule, flagRule, numberRule } from '../../core/house-rules'

export const ROUND_SECONDS = numberRule({
  key: 'roundSeconds',
  label: 'Seconds in a round',
  group: 'Rounds',
  min: 15,
  max: 60,
  fallback: 15,
})

export const MONSTERS_DECIDE = flagRule({
  key: 'monstersDecide',
  label: 'Undeclared monsters declare for themselves',
  group: 'Rounds',
  hint: 'Otherwise they pass, like anyone else who has not declared.',
  fallback: true,
})

const MAP_PENALTY = { group: 'Rounds', hint: 'Ours, and only on a map.', min: 0, max: 100 }

export const COVER_PENALTY = numberRule({
  ...MAP_PENALTY,
  key: 'coverPenalty',
  label: 'Accuracy lost to cover',
  fallback: 10,
})

export const DARK_PENALTY = numberRule({
  ...MAP_PENALTY,
  key: 'darkPenalty',
  label: 'Accuracy lost to darkness',
  fallback: 20,
})

export const MUST_OWN = flagRule({
  key: 'mustOwn',
  label: 'An item must be owned to be learned',
  group: 'Learning',
  fallback: false,
})

export const LEARNING_PLACE = choiceRule({
  key: 'learningPlace',
  label: 'Where skill points are spent',
  group: 'Learning',
  options: [
    { value: 'anywhere', label: 'Anywhere outside a fight' },
    { value: 'guild', label: 'At a guild' },
  ],
  fallback: 'anywhere',
})

export const NIGHTLY_PERCENT = numberRule({
  key: 'nightlyPercent',
  label: 'Percent of full HP healed by a night’s rest',
  group: 'Recovery',
  min: 0,
  max: 100,
  fallback: 25,
})

export const houseRules = [
  ROUND_SECONDS,
  MONSTERS_DECIDE,
  COVER_PENALTY,
  DARK_PENALTY,
  MUST_OWN,
  LEARNING_PLACE,
  NIGHTLY_PERCENT,
]
