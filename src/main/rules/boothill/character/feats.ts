import { nonZero, total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { capitalised, numeral, signed } from '@shared/words'
import { askText, choose, roll, rollTogether, title } from '../../core/ask'
import { thrownBy } from '../../core/character'
import { changesTo } from '../../core/common-sheet'
import type { Procedure, RollQuestion } from '../../core/procedure'
import { termsInWords } from '../../core/working'
import type { Character, Table } from '../model/game'
import { featPerStrength } from '../model/house-rules'
import { currentStrength } from './strength'

export const DIFFICULTIES = { easy: 20, ordinary: 0, hard: -20, heroic: -40 }
type Difficulty = keyof typeof DIFFICULTIES

export function featChance(
  table: Table,
  { sheet }: Character,
  difficulty: Difficulty = 'ordinary',
): Term[] {
  const [strength, each] = [currentStrength(sheet), table.houseRule(featPerStrength)]
  const changes = changesTo(sheet, 'feats')
  const chance = strength * each + DIFFICULTIES[difficulty] + total(changes)
  return nonZero([
    { source: `Strength ${strength} × ${each}`, value: strength * each },
    { source: capitalised(difficulty), value: DIFFICULTIES[difficulty] },
    ...changes,
    { source: 'Kept within 5 and 95', value: Math.min(95, Math.max(5, chance)) - chance },
  ])
}

const featRoll = (person: Character, terms: Term[]): Omit<RollQuestion, 'kind'> => ({
  key: `feat-${person.id}`,
  label: 'Feat',
  dice: 'd100',
  against: { label: 'chance', terms },
  bands: [
    { label: 'Success', tone: 'good', upTo: total(terms) },
    { label: 'Failure', tone: 'bad' },
  ],
  ...thrownBy(person),
})

export function* feat(table: Table, person: Character): Procedure {
  yield* title(`${person.name} tries a feat of strength`)
  const task = yield* askText({ key: 'task', label: 'Task', placeholder: 'Optional', fallback: '' })
  const difficulty = yield* choose({
    key: 'difficulty',
    label: 'Difficulty',
    options: (['easy', 'ordinary', 'hard', 'heroic'] as const).map((value) => ({
      value,
      label: DIFFICULTIES[value]
        ? `${capitalised(value)} ${signed(DIFFICULTIES[value])}`
        : capitalised(value),
    })),
    fallback: 'ordinary',
  })
  const terms = featChance(table, person, difficulty)
  const { total: rolled } = yield* roll({ ...featRoll(person, terms), onlyBandMatters: true })
  const isDone = rolled <= total(terms)
  table.log({
    kind: 'roll',
    audience: 'everyone',
    text: `${person.name} ${isDone ? 'manages' : 'fails at'} a feat of strength${task && ` (${task})`}.`,
    detail: `${rolled} against ${total(terms)}: ${termsInWords(terms)}.`,
    tone: isDone ? 'good' : 'bad',
    who: [person],
  })
}

/** Whoever rolls further under their chance wins. */
export function* opposedFeat(table: Table, one: Character, other: Character): Procedure {
  const heading = `${one.name} matches strength with ${other.name}`
  yield* title(heading)
  const rivals = [one, other].map((person) => ({ person, terms: featChance(table, person) }))
  const rolls = yield* rollTogether(
    rivals.map(({ person, terms }) => ({ ...featRoll(person, terms), row: person.name })),
  )
  const [first = 0, second = 0] = rivals.map(
    ({ terms }, place) => total(terms) - (rolls[place]?.total ?? 0),
  )
  const result =
    first === second ? 'neither gives way' : `${(first > second ? one : other).name} wins`
  table.log({
    kind: 'roll',
    audience: 'everyone',
    text: `${heading}: ${result}.`,
    detail: `Under their chances by ${numeral(first)} and ${numeral(second)}.`,
    who: [one, other],
  })
}
