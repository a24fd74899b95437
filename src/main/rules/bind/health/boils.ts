/** Sylfspots. */
import { count } from '@shared/words'
import type { Changes } from '../../core/modifiers'
import type { Course } from '../model/sheet'
import { isNewDay, rollFor, symptom } from './patient'
import type { Progress } from './patient'

/** By 1D6, with whatever of its hindrance is a number on the sheet. */
const SITES = [
  { hinders: 'movement', numbers: ['move'] },
  { hinders: 'running, which costs its Weight in EP', numbers: [] },
  { hinders: 'the wearing of armour', numbers: [] },
  { hinders: 'the use of tools', numbers: ['crafts'] },
  { hinders: 'Wits and Charisma', numbers: ['wits', 'charisma'] },
  { hinders: 'sight', numbers: ['vigilance'] },
]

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
