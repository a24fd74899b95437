/** What can be done with a task that is already on the table. */
import { refuse } from '@shared/refusal'
import { askNumber, objection, pick, roll, say, title } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { alone, asBand, readDice, taskName } from '../checks/attempt'
import type { Attempt } from '../checks/attempt'
import { askAttempts } from '../checks/attempters'
import { askModifier } from '../combat/circumstances'
import type { CharacterAction, Table, TableAction } from '../model/game'
import type { Task } from '../model/task'
import { isGnomish, throwFor } from './new-task'
import { openTasks } from './open-tasks'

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

export const bestTotal = ({ attempts }: Task): number =>
  Math.max(...attempts.map(({ total }) => total))

/** Everyone who has tried so far, as they stand now. Whatever helped them then still does. */
function triers(table: Table, task: Task): Attempt[] {
  const attempts = task.attempts.flatMap(({ ids, total: reached }) => {
    const members = ids.flatMap((id) => table.find(id) ?? [])
    const terms = [{ source: 'Their bonus', value: reached - task.natural }]
    return members.length > 0 ? [{ members, terms }] : []
  })
  return attempts.length > 0 ? attempts : refuse('Nobody who tried that is still here.')
}

function* lighterDie({ natural, faces }: Task): Procedure<number> {
  const [min, max] = [Math.max(1, natural - 6), Math.min(6, natural - 1)]
  const fallback = faces[1] ?? (min === max ? min : undefined)
  return yield* askNumber({
    key: 'lighter',
    label: 'The lighter die (or the right-hand one) shows',
    min,
    max,
    fallback,
  })
}

const tryTask: CharacterAction = {
  id: 'try-task',
  label: 'Try the open task',
  group: 'Exploring',
  offer: () => undefined,
  *run(table, who) {
    const task = yield* askTask(table)
    yield* title(`${who.name}: ${taskName(task)}`)
    if (task.isResting && bestTotal(task) < task.tn) {
      yield* objection(table, 'for-good', 'A Resting Action that fails has failed for good.')
    }
    yield* say(`No new roll: the dice stay ${task.natural}, against TN ${task.tn}.`)
    for (const attempt of yield* askAttempts(table, who, task, yield* askModifier(who))) {
      yield* readDice(table, task, attempt)
    }
  },
}

const bandTask: TableAction = {
  id: 'band-task',
  label: 'Band together',
  instant: true,
  *run(table) {
    const task = yield* askTask(table)
    const members = new Map(
      triers(table, task).flatMap((attempt) => attempt.members.map((who) => [who.id, who])),
    )
    yield* readDice(
      table,
      task,
      asBand([...members.values()].map((who) => alone(table, who, task))),
    )
  },
}

const restTask: TableAction = {
  id: 'rest-task',
  label: 'Take time over it',
  *run(table) {
    const task = yield* askTask(table)
    yield* title(`Resting Action: ${taskName(task)}`)
    if (task.isResting) refuse('That is already a Resting Action.')
    const attempts = triers(table, task)
    task.natural = attempts.every(isGnomish)
      ? task.natural +
        (yield* roll({ key: 'patience', label: 'Gnomish patience adds', dice: '1D6−3' })).total
      : 6 + (yield* lighterDie(task))
    Object.assign(task, { isResting: true, faces: [] })
    for (const attempt of attempts) yield* readDice(table, task, attempt)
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
