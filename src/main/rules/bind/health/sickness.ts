/** A disease is an effect, which the clock carries through its course. */
import { roll, say } from '../../core/ask'
import { addEffect, effectNamed, isUnder, liftEffects } from '../../core/conditions/lasting'
import { isAt, whereIs } from '../../core/location'
import { changesText } from '../../core/modifiers'
import type { Procedure } from '../../core/procedure'
import { party } from '../../core/table'
import { characterTimer } from '../../core/time'
import type { Timer } from '../../core/timer'
import { record, watchPenalty } from '../character/narrate'
import { intervalOf, SECONDS_AN_INTERVAL } from '../model/clock'
import { DISEASES, THINBLOOD } from '../model/diseases'
import type { Disease } from '../model/diseases'
import type { Bind, Character, Table } from '../model/game'
import { MODIFIABLE } from '../model/modifiers'
import { isAnimal } from '../model/sheet'
import type { Course, Sheet } from '../model/sheet'
import { COURSES, guardbaneKillsAt } from './courses'
import { INTERVALS_A_DAY, newCourse, rollFor, symptom } from './patient'

/** A year. Whatever has not ended by then stands still for the rest of a longer Downtime. */
const MOST_INTERVALS_AT_ONCE = 1440

export type Illness = Disease & { course: Course }

export const illnessesOf = (sheet: Sheet): Illness[] =>
  sheet.effects.length === 0
    ? []
    : DISEASES.flatMap((disease) => {
        const course = effectNamed(sheet, disease.name)?.course
        return course ? { ...disease, course } : []
      })

export function* rollDisease(): Procedure<Disease> {
  const { total } = yield* roll({ key: 'which-disease', label: 'Disease', dice: '2D6', gm: true })
  return DISEASES[total - 2] as Disease
}

/** Brings its modifiers up to its course. Returns them in words, if they have changed. */
export function takeToll({ sheet }: Character, name: string): string {
  const effect = effectNamed(sheet, name)
  const changes = effect?.course && COURSES[name]?.changes?.(sheet, effect.course)
  if (!effect || !changes) return ''
  const [was, is] = [effect.changes, changes].map((each) => changesText(MODIFIABLE, each))
  effect.changes = changes
  return was === is ? '' : (is ?? '')
}

export function* fallIll(table: Table, who: Character, { name, note }: Disease): Procedure {
  if (isUnder(who.sheet, name)) return yield* say(`${who.name} has ${name} already.`, 'faint')
  const course = newCourse(table)
  const penaltyChange = watchPenalty(table, who)
  yield* say(`${name}. ${note}`, 'warn')
  const progress = COURSES[name]
  if (progress?.begin) yield* progress.begin({ table, who, course })
  addEffect(who.sheet, { name, note, course })
  const toll = takeToll(who, name)
  record(
    table,
    'character',
    who,
    `${who.name} has ${name}${toll && `: ${toll}`}.${penaltyChange()}`,
  )
}

export function recover(table: Table, who: Character, name: string): void {
  const penaltyChange = watchPenalty(table, who)
  liftEffects(who.sheet, (effect) => effect.name === name)
  if (name === 'Breathrot') who.sheet.diseaseEp = 0
  record(table, 'character', who, `${who.name} is rid of ${name}.${penaltyChange()}`)
}

/** Each companion runs the risk once, after the first Interval in their company. */
function* spread(table: Table, carrier: Character, illness: Illness): Procedure {
  const at = whereIs(carrier)
  const near = party(table).filter((who) => at && isAt(who, at) && who.presence === 'present')
  for (const who of near) {
    if (isAnimal(who.sheet) || who.sheet.isDead || isUnder(who.sheet, illness.name)) continue
    const rolled = yield* rollFor(
      { table, who, course: illness.course },
      `a 1 catches ${illness.name}`,
    )
    if (rolled === 1) yield* fallIll(table, who, illness)
  }
}

function* runCourse(table: Table, who: Character, illness: Illness): Procedure {
  const { name, course } = illness
  const patient = { table, who, course }
  const tick = COURSES[name]?.tick
  const due = Math.min(intervalOf(table) - course.interval, MOST_INTERVALS_AT_ONCE)
  if (due > 0 && course.age === 0 && name === THINBLOOD) yield* spread(table, who, illness)
  for (let left = due; left > 0 && !who.sheet.isDead; left--) {
    course.age++
    course.interval++
    if (tick && (yield* tick(patient, left === 1))) return recover(table, who, name)
  }
  course.interval = intervalOf(table)
  const toll = due > 0 && !who.sheet.isDead && takeToll(who, name)
  if (toll) symptom(patient, `${who.name}’s ${name}: ${toll}.`)
}

/** Nothing worsens while its player is away. */
function holdStill(table: Table, { sheet }: Character): void {
  for (const { course } of illnessesOf(sheet)) course.interval = intervalOf(table)
}

/** A day before Guardbane kills, and when it does. */
function crisesOf({ sheet, presence }: Character): number[] {
  const course = effectNamed(sheet, 'Guardbane')?.course
  if (!course || sheet.isDead || presence === 'away') return []
  const last = course.interval + guardbaneKillsAt(sheet) - course.age
  return [last - INTERVALS_A_DAY, last].map((interval) => interval * SECONDS_AN_INTERVAL)
}

export const diseaseTimer: Timer<Table> = {
  ...characterTimer<Bind>(function* (table, who) {
    for (const illness of illnessesOf(who.sheet)) yield* runCourse(table, who, illness)
  }, holdStill),
  nextStop(table) {
    const crises = table.characters('player', 'companion', 'reserve').flatMap(crisesOf)
    return Math.min(...crises.filter((at) => at > table.now))
  },
}
