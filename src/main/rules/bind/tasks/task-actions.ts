/** What can be done with a task that is already on the table. */
import { refuse } from '@shared/refusal'
import { pick, title } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { alone, asBand, readDice, taskName } from '../checks/attempt'
import type { Attempt } from '../checks/attempt'
import { askAttempts } from '../checks/attempters'
import type { CharacterAction, Table, TableAction } from '../model/game'
import type { Task } from '../model/task'
import { tryAgain } from './new-task'
import { openTasks } from './open-tasks'
import { takeTime, throwFor } from './throwing'

function askTask(table: Table): Procedure<Task> {
  const tasks = openTasks(table)
  return pick({
    key: 'task',
    label: 'Task',
    from: tasks,
    option: (task) => ({ value: task.id, label: taskName(task) }),
    fallback: tasks[0],
    tucked: true,
    none: 'No task is open. Call for a check first.',
  })
}

/** Everyone who has tried so far. Whatever helped them then still does. */
function triers(table: Table, task: Task): Attempt[] {
  const attempts = task.attempts.flatMap(({ ids, total: reached, bonuses }) => {
    const members = ids.flatMap((id) => table.find(id) ?? [])
    const terms = [{ source: 'Their bonus', value: reached - task.natural }]
    const isKnown = bonuses.length === members.length
    return members.length > 0 ? [{ members, terms, bonuses: isKnown ? bonuses : [] }] : []
  })
  return attempts.length > 0 ? attempts : refuse('Nobody who tried that is still here.')
}

/** Each member, with the tools, Knacks and modifiers of their try. */
const apart = (table: Table, task: Task, attempt: Attempt): Attempt[] =>
  attempt.members.length === 1
    ? [attempt]
    : attempt.members.map((who, place) => {
        const value = attempt.bonuses?.[place]
        if (value === undefined) return alone(table, who, task)
        return { members: [who], terms: [{ source: 'Their bonus', value }] }
      })

const tryTask: CharacterAction = {
  id: 'try-task',
  label: 'Try the open task',
  group: 'Exploring',
  offer: () => undefined,
  *run(table, who) {
    const task = yield* askTask(table)
    yield* title(`${who.name}: ${taskName(task)}`)
    yield* tryAgain(table, task, yield* askAttempts(table, who, task))
  },
}

const bandTask: TableAction = {
  id: 'band-task',
  label: 'Band together',
  instant: true,
  *run(table) {
    const task = yield* askTask(table)
    const everyone = triers(table, task).flatMap((attempt) => apart(table, task, attempt))
    const latest = new Map(everyone.map((attempt) => [attempt.members[0], attempt]))
    yield* readDice(table, task, asBand([...latest.values()]))
  },
}

const restTask: TableAction = {
  id: 'rest-task',
  label: 'Take time over it',
  *run(table) {
    const task = yield* askTask(table)
    yield* title(`Resting Action: ${taskName(task)}`)
    if (task.isResting) refuse('That is already a Resting Action.')
    yield* takeTime(table, task, triers(table, task))
  },
}

const rerollTask: TableAction = {
  id: 'reroll-task',
  label: 'Roll the task again',
  *run(table) {
    const task = yield* askTask(table)
    yield* title(`Rolling again: ${taskName(task)}`)
    const attempts = triers(table, task)
    const [lead] = attempts
    if (lead)
      Object.assign(task, yield* throwFor(task, lead, [{ source: 'As before', value: task.tn }]))
    for (const attempt of attempts) yield* readDice(table, task, attempt)
  },
}

const closeTask: TableAction = {
  id: 'close-task',
  label: 'Close the task',
  instant: true,
  *run(table) {
    const task = yield* askTask(table)
    table.memory.tasks = table.memory.tasks.filter(({ id }) => id !== task.id)
    table.log({
      kind: 'roll',
      text: `${taskName(task)}: the dice are cleared.`,
      audience: 'gm',
      tone: 'faint',
    })
  },
}

export const taskActions = [tryTask, bandTask, restTask, rerollTask, closeTask]
