/** Catching a disease, provoking it, and being rid of it. */
import { refuse } from '@shared/refusal'
import { choose, pick, pickCharacter } from '../../core/ask'
import { stow } from '../../core/items/stacks'
import { newItem } from '../../core/items/supplies'
import type { Procedure } from '../../core/procedure'
import { record } from '../character/narrate'
import { check } from '../checks/check'
import { nameOf, useUp } from '../inventory/alchemicals'
import { diseaseNamed, DISEASES, RAKNID_SWEATS } from '../model/diseases'
import type { Character, Table } from '../model/game'
import type { MenuItem } from '../prompts/menu'
import { othersPresent } from '../turns/others'
import { touch } from './contagion'
import { symptom, tire } from './patient'
import type { Patient } from './patient'
import { fallIll, illnessesOf, recover, rollDisease, takeToll } from './sickness'
import type { Illness } from './sickness'

export const catchDisease: MenuItem = {
  id: 'catch-disease',
  label: 'Catch a disease',
  hint: 'It runs its course as time passes.',
  *run(table, who) {
    const options = [
      { value: 'rolled', label: 'Roll for it' },
      ...DISEASES.map(({ name, note }) => ({ value: name, label: name, hint: note })),
    ]
    const name = yield* choose({ key: 'disease', label: 'Which', options, fallback: 'rolled' })
    yield* fallIll(table, who, diseaseNamed(name) ?? (yield* rollDisease()))
  },
}

export const elixirsFor = ({ cure, course }: Illness): Illness['cure'][number][] =>
  course.boils.length > 0 ? course.boils.map(() => cure[0]) : cure

export function* cure(table: Table, who: Character, illness: Illness): Procedure {
  yield* useUp(table, who, 'Elixir', elixirsFor(illness))
  recover(table, who, illness.name)
}

const recovery: MenuItem = {
  id: 'recover',
  label: 'Recover without an Elixir',
  hint: 'By the healers’ care, or the Judge’s mercy.',
  appliesTo: (_, { sheet }) => illnessesOf(sheet).length > 0,
  *run(table, who) {
    const from = illnessesOf(who.sheet)
    const { name } = yield* pick({
      key: 'disease',
      label: 'From',
      from,
      option: ({ name }) => ({ value: name, label: name }),
      fallback: from[0],
      none: `${who.name} has no disease.`,
    })
    recover(table, who, name)
  },
}

const RIPE = 3

interface Provocation extends Omit<MenuItem, 'run' | 'appliesTo'> {
  disease: string
  isPossible?(illness: Illness): boolean
  run(patient: Patient): Procedure
}

export const PROVOCATIONS: Provocation[] = [
  {
    disease: 'Meat Grippes',
    id: 'eat-meat',
    label: 'Eat meat',
    hint: 'Strength + Medicine keeps it down.',
    *run(patient: Patient): Procedure {
      const { table, who, course } = patient
      const eating = {
        name: 'Keeping meat down',
        attribute: 'strength',
        skill: 'medicine',
      } as const
      const { outcome } = yield* check(table, who, { ...eating, tn: 10 - course.count })
      tire(patient, Math.max(0, who.sheet.strength + 4 - course.count), 'The meat')
      if (outcome === 'prize') course.count++
    },
  },
  {
    disease: RAKNID_SWEATS,
    id: 'touch',
    label: 'Touch someone',
    hint: 'They catch it. So do those who grab, carry or tend the sick.',
    *run({ table, who }: Patient): Procedure {
      const from = othersPresent(table, who)
      const other = yield* pickCharacter({ key: 'target', label: 'Whom', from })
      record(table, 'character', who, `${who.name} touches ${other.name}.`)
      touch(table, who, other)
    },
  },
  {
    disease: 'Spychoke',
    id: 'speak-up',
    label: 'Speak up',
    hint: 'Anything above a whisper costs 1 EP.',
    *run(patient: Patient): Procedure {
      tire(patient, 1, 'Speaking up')
    },
  },
  {
    disease: 'Sylfspots',
    id: 'squeeze-boil',
    label: 'Squeeze a boil',
    hint: 'One of Weight 3 gives a Fate Ingredient.',
    isPossible: ({ course }) => course.boils.some(({ weight }) => weight >= RIPE),
    *run(patient: Patient): Procedure {
      const { table, who, course } = patient
      const squeezing = {
        name: 'Squeezing a boil',
        attribute: 'strength',
        skill: 'athletics',
      } as const
      const { outcome } = yield* check(table, who, { ...squeezing, tn: 10 })
      tire(patient, 3, 'The boil')
      if (outcome !== 'prize') return
      course.boils.splice(
        course.boils.findIndex(({ weight }) => weight >= RIPE),
        1,
      )
      stow(who.sheet.gear, newItem(table, nameOf('fate', 'Ingredient')))
      symptom(patient, `${who.name} has a Fate Ingredient from it.`)
      if (course.boils.length === 0) recover(table, who, 'Sylfspots')
      else takeToll(who, 'Sylfspots')
    },
  },
]

export const provokes = ({ disease, isPossible }: Provocation, illness: Illness): boolean =>
  illness.name === disease && (isPossible?.(illness) ?? true)

function menuItemFor(provocation: Provocation): MenuItem {
  const { id, label, hint } = provocation
  const illnessOf = ({ sheet }: Character): Illness | undefined =>
    illnessesOf(sheet).find((illness) => provokes(provocation, illness))
  return {
    id,
    label,
    hint,
    appliesTo: (_, who) => illnessOf(who) !== undefined,
    *run(table, who) {
      const { course } =
        illnessOf(who) ?? refuse(`${who.name} has nothing that this would provoke.`)
      yield* provocation.run({ table, who, course })
    },
  }
}

export const diseaseActions = [recovery, ...PROVOCATIONS.map(menuItemFor)]
