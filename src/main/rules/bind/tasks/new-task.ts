/** Calling for a roll, which then stays on the table. */
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { askNumber, askText, choose, confirm, objection, say, title, toggles } from '../../core/ask'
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
import type { Character, CharacterAction, Table } from '../model/game'
import { DEFAULT_TN, LADDER, rungOf } from '../model/outcome'
import type { Task } from '../model/task'
import { pairName } from '../model/traits'
import type { Pair } from '../model/traits'
import { oneOrNobody } from '../prompts/people'
import { bestTotal, leaveOpen, settingOf, taskLike } from './open-tasks'
import { takeTime, throwFor } from './throwing'

export const NEW_TASK = 'new-task'

export interface Call extends Pair {
  name: string
  against: Term[]
  isSecret?: boolean
  /** Whoever has done it once is starting on another, as with a second pocket. */
  endsInPrize?: boolean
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

/** The open task that this is another try at, unless the Judge says that it is a new one. */
function* askEarlier(table: Table, who: Character, call: Call): Procedure<Task | undefined> {
  const earlier = taskLike(table, { ...call, tn: total(call.against) })
  if (!earlier) return undefined
  const isDone =
    call.endsInPrize &&
    earlier.attempts.some(({ ids, total }) => ids.includes(who.id) && total >= earlier.tn)
  const isNew = yield* confirm({
    key: NEW_TASK,
    label: `A new task: roll afresh, instead of reading the ${earlier.natural}`,
    fallback: Boolean(isDone) || earlier.setting !== settingOf(table, who),
  })
  return isNew ? undefined : earlier
}

/** Reads dice that are already on the table. */
export function* tryAgain(
  table: Table,
  task: Task,
  attempts: Attempt[],
  isResting = false,
): Procedure {
  if (task.isResting && bestTotal(task) < task.tn)
    yield* objection(table, 'for-good', 'A Resting Action that fails has failed for good.')
  yield* say(`No new roll: the dice stay ${task.natural}, against TN ${task.tn}.`)
  if (isResting && !task.isResting) return yield* takeTime(table, task, attempts)
  for (const attempt of attempts) yield* readDice(table, task, attempt)
}

/** Returns the task as these attempts leave it, without any that were made before. */
export function* openTask(table: Table, who: Character, call: Call): Procedure<Task> {
  const { name, attribute, skill, against } = call
  const earlier = yield* askEarlier(table, who, call)
  const attempts = yield* askAttempts(table, who, call)
  const isHidden = earlier?.isSecret ?? (call.isSecret || !isFriend(who))
  const manner = yield* toggles({
    key: 'manner',
    label: '',
    options: MANNERS,
    fallback: isHidden ? ['secret'] : [],
  })
  const [isResting, isSecret] = [manner.includes('resting'), manner.includes('secret')]
  if (earlier) {
    earlier.isSecret ||= isSecret
    yield* tryAgain(table, earlier, attempts, isResting)
    return { ...earlier, attempts: earlier.attempts.slice(-attempts.length) }
  }

  const terms = { tn: total(against), isResting, isSecret }
  const dice = yield* throwFor(terms, attempts[0] ?? { members: [who], terms: [] }, against)
  const task: Task = {
    id: table.newId(),
    name,
    attribute,
    skill,
    day: dayOf(table.now),
    setting: settingOf(table, who),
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
