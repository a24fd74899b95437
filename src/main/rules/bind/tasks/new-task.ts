/** Calling for a roll, which then stays on the table. */
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { askNumber, askText, choose, roll, say, title, toggles } from '../../core/ask'
import { dayOf } from '../../core/calendar/calendar'
import { isPc } from '../../core/character'
import { areOpposed } from '../../core/fight'
import type { Procedure } from '../../core/procedure'
import { present } from '../../core/table'
import { pairTerms } from '../character/bonus'
import { isFriend } from '../character/narrate'
import { BASE_TN, WATCHING } from '../character/numbers'
import { readDice, taskName } from '../checks/attempt'
import type { Attempt } from '../checks/attempt'
import { askAttempts } from '../checks/attempters'
import { rollerOf } from '../checks/contest'
import { askPair } from '../checks/pairs'
import { askModifier } from '../combat/circumstances'
import type { Character, CharacterAction, Table } from '../model/game'
import { bandsAround, DEFAULT_TN, LADDER } from '../model/outcome'
import type { Task } from '../model/task'
import { pairName } from '../model/traits'
import type { Pair } from '../model/traits'
import { oneOrNobody } from '../prompts/people'
import { isSameTask, leaveOpen, openTasks } from './open-tasks'

export interface Call extends Pair {
  name: string
  against: Term[]
  isSecret?: boolean
}

const RUNGS = [
  { value: `${DEFAULT_TN}`, label: `Standard ${DEFAULT_TN}` },
  ...LADDER.map(({ name, tn }) => ({ value: `${tn}`, label: `${name} ${tn}` })),
]

const MANNERS = [
  {
    value: 'resting',
    label: 'Resting',
    hint: 'No danger: the darker die turns to six, but failure is for good.',
  },
  { value: 'secret', label: 'Secret', hint: 'The Judge rolls, and the players are not told.' },
] as const

const rungOf = (value: number): string | undefined => LADDER.find(({ tn }) => tn === value)?.name

export function* askTn(fallback: number): Procedure<Term[]> {
  const value = yield* askNumber({ key: 'tn', label: 'TN', min: -20, max: 60, fallback })
  return [{ source: rungOf(value) ?? 'Set by the Judge', value }]
}

function* askDifficulty(): Procedure<Term[]> {
  const rung = yield* choose({
    key: 'difficulty',
    label: 'Difficulty',
    options: RUNGS,
    fallback: `${DEFAULT_TN}`,
    tucked: true,
  })
  return yield* askTn(Number(rung))
}

/** Who stands in the way, if anyone does, and with what. */
export function* askResistance(
  table: Table,
  who: Character,
  fallback: Pair,
  tucked: boolean,
): Procedure<{ who: Character; pair: Pair } | undefined> {
  const rivals = present(table).filter((other) => areOpposed(who, other))
  const rival = yield* oneOrNobody({ key: 'resister', label: 'Resisted by', from: rivals, tucked })
  if (!rival) return undefined
  const pair = yield* askPair(table, {
    prefix: 'their-',
    row: `${rival.name} resists with`,
    fallback,
  })
  return { who: rival, pair }
}

/** Gnomes take their time in a way of their own. */
export const isGnomish = ({ members }: Attempt): boolean => members[0]?.sheet.race === 'gnome'

export function* throwFor(
  task: Pick<Task, 'tn' | 'isResting' | 'isSecret'>,
  attempt: Attempt,
  against: Term[],
): Procedure<Pick<Task, 'natural' | 'faces'>> {
  const turnsDie = task.isResting && !isGnomish(attempt)
  const patience = turnsDie
    ? { source: 'Darker die', value: 6 }
    : { source: 'Gnomish patience', value: 3 }
  const { natural, faces } = yield* roll({
    key: 'dice-for-task',
    label: turnsDie ? 'The lighter die' : 'Dice',
    dice: turnsDie ? '1D6' : '2D6',
    terms: task.isResting ? [patience, ...attempt.terms] : attempt.terms,
    against: { label: `${rungOf(task.tn) ?? ''} TN`.trim(), terms: against },
    bands: bandsAround(task.tn),
    by: task.isSecret ? undefined : attempt.members[0]?.name,
    gm: task.isSecret,
  })
  return task.isResting ? { natural: natural + patience.value, faces: [] } : { natural, faces }
}

export function* openTask(table: Table, who: Character, call: Call): Procedure<Task> {
  const { name, attribute, skill, against } = call
  const tn = total(against)
  const attempts = yield* askAttempts(table, who, call, yield* askModifier(who))
  const isHidden = call.isSecret || !isFriend(who)
  const manner = yield* toggles({
    key: 'manner',
    label: '',
    options: MANNERS,
    fallback: isHidden ? ['secret'] : [],
  })
  const earlier = openTasks(table).find((task) => isSameTask(task, { ...call, tn }))
  if (earlier)
    yield* say(
      `If this is the task that is already open, its dice stay ${earlier.natural}: try it from there.`,
      'faint',
    )

  const terms = { tn, isResting: manner.includes('resting'), isSecret: manner.includes('secret') }
  const dice = yield* throwFor(terms, attempts[0] ?? { members: [who], terms: [] }, against)
  const task: Task = {
    id: table.newId(),
    name,
    attribute,
    skill,
    day: dayOf(table.now),
    ...terms,
    ...dice,
    attempts: [],
  }
  for (const attempt of attempts) yield* readDice(table, task, attempt)
  leaveOpen(table, task)
  return task
}

export const checkAction: CharacterAction = {
  id: 'check',
  label: 'Check',
  icon: 'rolling-dices',
  key: 'C',
  group: 'Exploring',
  offer: () => ({}),
  *run(table, who) {
    const pair = yield* askPair(table, {
      row: `${who.name} rolls`,
      fallback: table.memory.tasks[0] ?? WATCHING,
    })
    yield* title(`${who.name}: ${pairName(pair)}`)
    const mover = { who, pair }
    const resister = yield* askResistance(table, who, WATCHING, isPc(who))
    const isTurnedRound = resister && rollerOf(who, resister.who) !== who
    const [roller, other] = isTurnedRound ? [resister, mover] : [mover, resister]
    const against = other
      ? [BASE_TN, ...pairTerms(table, other.who, other.pair)]
      : yield* askDifficulty()
    const name = yield* askText({
      key: 'name',
      label: 'What for',
      placeholder: 'The barred door',
      fallback: '',
      tucked: true,
    })
    yield* title(`${roller.who.name}: ${taskName({ ...roller.pair, name })}`)
    yield* openTask(table, roller.who, { ...roller.pair, name, against })
  },
}
