import type { Tone } from '@shared/blocks'
import type { Button } from '@shared/calls'
import { roll } from '../../core/ask'
import { audienceFor } from '../../core/audience'
import type { Changes } from '../../core/modifiers'
import type { Procedure } from '../../core/procedure'
import { watchPenalty } from '../character/narrate'
import { gainEp } from '../character/pools'
import { intervalOf } from '../model/clock'
import type { Character, Table } from '../model/game'
import type { Course, Sheet } from '../model/sheet'

/** One disease in one body. */
export interface Patient {
  table: Table
  who: Character
  course: Course
}

/** What a disease does of its own accord. */
export interface Progress {
  changes?(sheet: Sheet, course: Course): Changes
  begin?(patient: Patient): Procedure
  /** One more Interval has gone by. Returns true if that is the end of it. */
  tick?(patient: Patient, isLatest: boolean): Procedure<boolean | void>
}

export const INTERVALS_A_DAY = 4

export const newCourse = (table: Table): Course => ({
  interval: intervalOf(table),
  age: 0,
  count: 0,
  boils: [],
  isEnding: false,
})

export const isNewDay = ({ age }: Course): boolean => age % INTERVALS_A_DAY === 0

export function symptom(
  { table, who }: Patient,
  text: string,
  button?: Button,
  tone: Tone = 'warn',
): void {
  table.log({ kind: 'character', audience: audienceFor(who), text, who: [who], tone, button })
}

export function tire(patient: Patient, ep: number, cause: string, button?: Button): void {
  const { table, who } = patient
  const penaltyChange = watchPenalty(table, who)
  gainEp(who.sheet, ep)
  symptom(patient, `${cause} gives ${ep} EP to ${who.name}.${penaltyChange()}`, button)
}

export function* rollFor({ who }: Patient, label: string, dice = '1D6'): Procedure<number> {
  const asked = { key: `disease-${who.id}`, label: `${who.name}: ${label}`, dice, gm: true }
  return (yield* roll(asked)).total
}
