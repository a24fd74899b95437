import { capitalised } from '@shared/words'
import { numberRule } from '../../core/house-rules'

const USUAL_STEPS = {
  'greeting distance': 20,
  'yelling distance': 60,
  'an arrow’s reach': 150,
  'walking distance': 1000,
  'the horizon': 5000,
}

/** The five longer distances, nearest first. The books leave their lengths to each table. */
export const LONG_DISTANCES = Object.entries(USUAL_STEPS).map(([name, fallback], index) => ({
  name,
  steps: numberRule({
    key: `long-distance-${index + 1}`,
    label: capitalised(name),
    group: 'Longer distances, in steps',
    min: 1,
    max: 100_000,
    fallback,
  }),
}))
