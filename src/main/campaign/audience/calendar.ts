import type { Audience } from '@shared/log'
import type { PaperDay } from '@shared/print/printouts'
import type { DayCell } from '@shared/road/views'

/** Secret events, coming encounters and hidden moons are for the GM's edition alone. */
export function paperDay(cell: DayCell, audience: Audience): PaperDay {
  const { heading, label, weekday, column, omens, moons, marks } = cell
  const isGms = audience === 'gm'
  return {
    heading,
    date: label,
    weekday: weekday ?? '',
    column,
    moons: moons
      .filter(({ isSecret }) => isGms || !isSecret)
      .map(({ label, isFull }) => ({ label, isFull })),
    notes: [
      ...omens.map(({ label }) => label),
      ...marks.filter(({ isSecret }) => !isSecret).map(({ text }) => text),
    ],
    secrets: marks.filter(({ isSecret }) => isSecret && isGms).map(({ text }) => text),
  }
}
