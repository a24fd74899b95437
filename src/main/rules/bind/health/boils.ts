/** Sylfspots. */
import { count } from '@shared/words'
import { effectNamed } from '../../core/conditions/lasting'
import type { Changes } from '../../core/modifiers'
import { wornArmour } from '../inventory/belongings'
import type { Course, Sheet } from '../model/sheet'
import { isNewDay, rollFor, symptom } from './patient'
import type { Progress } from './patient'

const [RUNNING, ARMOUR] = [1, 2]

/** By 1D6, with whatever of its hindrance is a number on the sheet. */
const SITES = [
  { hinders: 'movement', numbers: ['move'] },
  { hinders: 'running, which costs its Weight in EP', numbers: [] },
  { hinders: 'the wearing of armour', numbers: [] },
  { hinders: 'the use of tools', numbers: ['crafts'] },
  { hinders: 'Wits and Charisma', numbers: ['wits', 'charisma'] },
  { hinders: 'sight', numbers: ['vigilance'] },
]

const weightAt = (sheet: Sheet, site: number): number =>
  (effectNamed(sheet, 'Sylfspots')?.course?.boils ?? [])
    .filter((boil) => boil.site === site)
    .reduce((sum, { weight }) => sum + weight, 0)

/** The EP that a run costs, beyond what it costs anyone. */
export const chafing = (sheet: Sheet): number => weightAt(sheet, RUNNING)

export const isTooSoreForArmour = (sheet: Sheet): boolean => weightAt(sheet, ARMOUR) > 0

export const boilsText = ({ boils }: Course): string =>
  boils.map(({ weight, site }) => `Weight ${weight} hinders ${SITES[site]?.hinders}.`).join(' ')

export const sylfspots: Progress = {
  changes(_, { boils }) {
    const changes: Changes = {}
    for (const { weight, site } of boils) {
      changes.load = (changes.load ?? 0) + weight
      for (const key of SITES[site]?.numbers ?? []) changes[key] = (changes[key] ?? 0) - weight
    }
    return changes
  },
  *begin(patient) {
    for (let left = yield* rollFor(patient, 'boils'); left > 0; left--)
      patient.course.boils.push({ weight: 1, site: (yield* rollFor(patient, 'where')) - 1 })
    const { who, course } = patient
    const worn = wornArmour(who.sheet)
    if (!worn || !course.boils.some(({ site }) => site === ARMOUR)) return
    worn.place = 'carried'
    symptom(patient, `A boil makes ${who.name} take off the ${worn.name}.`)
  },
  *tick(patient) {
    const { course, who } = patient
    if (!isNewDay(course)) return
    const left: Course['boils'] = []
    for (const { weight, site } of course.boils) {
      const bursts = (yield* rollFor(patient, `a boil of Weight ${weight}`)) <= weight
      if (!bursts) left.push({ weight: weight + 1, site })
      else {
        const hours = count(yield* rollFor(patient, 'hours until it bursts'), 'hour')
        symptom(
          patient,
          `A boil of ${who.name}’s bursts in ${hours}: 1 EP a round for all in the room.`,
        )
      }
    }
    course.boils = left
    return left.length === 0
  },
}
