import type { Tone } from '@shared/blocks'

const GRAVEST_FIRST: Tone[] = ['bad', 'warn', 'arcane', 'good', 'plain']

export const gravestOf = (marks: { tone: Tone }[]): Tone | undefined =>
  GRAVEST_FIRST.find((grave) => marks.some(({ tone }) => tone === grave))
