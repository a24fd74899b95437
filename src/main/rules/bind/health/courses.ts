/** How each disease runs, Interval by Interval. */
import { capitalised } from '@shared/words'
import { addEffect } from '../../core/conditions/lasting'
import { skillOf } from '../character/bonus'
import { hp, maxMp, mp, shedEp } from '../character/pools'
import { afterIntervals } from '../model/clock'
import { PARALYSED, RAKNID_SWEATS, THINBLOOD } from '../model/diseases'
import { raceNamed } from '../model/races'
import type { Sheet } from '../model/sheet'
import { ELEMENTS } from '../model/traits'
import type { Attribute } from '../model/traits'
import { sylfspots } from './boils'
import { die } from './dying'
import { INTERVALS_A_DAY, isNewDay, rollFor, symptom, tire } from './patient'
import type { Patient, Progress } from './patient'

/** The floor rises through any EP that they already have. */
function choke({ who: { sheet } }: Patient): void {
  shedEp(sheet, 1)
  sheet.diseaseEp++
}

const breathrot: Progress = {
  *begin(patient) {
    choke(patient)
  },
  *tick(patient, isLatest) {
    if (!isNewDay(patient.course)) return
    choke(patient)
    const { name, sheet } = patient.who
    if (isLatest) symptom(patient, `Breathrot holds ${name} at ${sheet.diseaseEp} EP or more.`)
  },
}

const STIFFEST = 15

const corpseHands: Progress = {
  changes: (_, { age }) => ({
    dexterity: age <= STIFFEST ? -1 - Math.floor(age / 3) : age - STIFFEST - 6,
  }),
  *tick(patient, isLatest) {
    const { table, who, course } = patient
    if (course.age === STIFFEST && isLatest) {
      addEffect(who.sheet, { name: PARALYSED, until: afterIntervals(table, 1) })
      symptom(patient, `${who.name} is paralysed for this Interval.`)
    }
    return course.age >= STIFFEST + 6
  },
}

const FATAL = -5

/** The penalties at the start of each day. The last is the one that kills. */
function wasting(sheet: Sheet): { strength: number; speed: number }[] {
  let [strength, speed] = [-1, -1]
  const days = [{ strength, speed }]
  while (Math.min(strength, speed) > FATAL) {
    if (sheet.strength + strength >= sheet.speed + speed) strength--
    else speed--
    days.push({ strength, speed })
  }
  return days
}

/** In Intervals from the day that it was caught. */
export const guardbaneKillsAt = (sheet: Sheet): number =>
  (wasting(sheet).length - 1) * INTERVALS_A_DAY

const guardbane: Progress = {
  changes: (sheet, { age }) => wasting(sheet)[Math.floor(age / INTERVALS_A_DAY)] ?? {},
  *tick(patient) {
    const { table, who, course } = patient
    const left = guardbaneKillsAt(who.sheet) - course.age
    if (left === INTERVALS_A_DAY)
      symptom(patient, `Guardbane will kill ${who.name} in one more day.`, undefined, 'bad')
    if (left <= 0) die(table, who)
  },
}

const SNEEZES = ['Witness', 'Warp', 'Wax', 'Wane']

const manaSneezes: Progress = {
  *tick(patient, isLatest) {
    const { name, sheet } = patient.who
    if (!isLatest || maxMp(sheet) === 0 || mp(sheet) < maxMp(sheet)) return
    const [best = 'air'] = ELEMENTS.toSorted((a, b) => skillOf(sheet, b) - skillOf(sheet, a))
    const action = SNEEZES.at((patient.course.interval - 1) % INTERVALS_A_DAY) ?? ''
    const call = { id: 'mishap', actor: patient.who.id, answers: { sphere: best, action } }
    const text = `${name} sneezes out a ${action} spell of ${capitalised(best)}.`
    symptom(patient, text, { label: 'Cast it', call })
  },
}

/** As far as it goes towards the limit of their race, which is 3 either way of its norm. */
function towardsLimit(sheet: Sheet, attribute: Attribute, by: number): number {
  const way = Math.sign(by)
  const limit = 3 * way + (raceNamed(sheet.race)?.adjustments[attribute] ?? 0)
  return way * Math.min(Math.abs(by), Math.max(0, way * (limit - sheet[attribute]))) || 0
}

const mindflash: Progress = {
  changes: (sheet, { age }) => ({
    intelligence: towardsLimit(sheet, 'intelligence', -1 - age),
    wits: towardsLimit(sheet, 'wits', 1 + Math.floor(age / 2)),
  }),
  *tick(patient, isLatest) {
    if (isLatest && isNewDay(patient.course)) tire(patient, 3, 'A day of Mindflash without sleep')
  },
}

const NOISE = { label: 'Noise check', call: { id: 'encounter-check', answers: { kind: 'noise' } } }

/** The nth bout follows n quiet Intervals, so they fall at 2, 5, 9, 14 and so on. */
const raknidSweats: Progress = {
  *tick(patient) {
    const bout = (Math.sqrt(9 + 8 * patient.course.age) - 3) / 2
    if (!Number.isInteger(bout)) return
    tire(patient, bout, 'A bout of Raknid Sweats', NOISE)
    return bout >= 3 && (yield* rollFor(patient, 'a 1 ends the Sweats')) === 1
  },
}

const thinblood: Progress = {
  *tick(patient) {
    const { who, course } = patient
    if (course.interval % INTERVALS_A_DAY !== 0) return
    if (course.isEnding) return true
    const rolled = yield* rollFor(patient, `${12 - hp(who.sheet)} or more ends Thinblood`, '2D6')
    course.isEnding = rolled + hp(who.sheet) >= 12
  },
}

export const COURSES: Partial<Record<string, Progress>> = {
  Breathrot: breathrot,
  'Corpse Hands': corpseHands,
  Guardbane: guardbane,
  'Mana Sneezes': manaSneezes,
  Mindflash: mindflash,
  [RAKNID_SWEATS]: raknidSweats,
  Sylfspots: sylfspots,
  [THINBLOOD]: thinblood,
}
