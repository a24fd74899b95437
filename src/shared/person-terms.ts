/** Apart from the schema in `people.ts`, which windows do not load. */
import type { Tone } from './blocks'

export const ATTITUDES = ['hostile', 'wary', 'indifferent', 'friendly', 'loyal'] as const

export type Attitude = (typeof ATTITUDES)[number]

export const ATTITUDE_TONES: Record<Attitude, Tone> = {
  hostile: 'bad',
  wary: 'warn',
  indifferent: 'plain',
  friendly: 'good',
  loyal: 'good',
}

export const LONGEST_TRAIT = 300
