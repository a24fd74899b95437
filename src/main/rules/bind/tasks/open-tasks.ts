import { dayOf } from '../../core/calendar/calendar'
import type { Table } from '../model/game'
import type { Task } from '../model/task'

/** Older tasks make way for newer ones. */
const MOST_OPEN_TASKS = 6

/** Newest first. */
export const openTasks = ({ memory, now }: Table): Task[] =>
  memory.tasks.filter(({ day }) => day === dayOf(now))

type Named = Pick<Task, 'name' | 'attribute' | 'skill' | 'tn'>

export const isSameTask = (one: Named, other: Named): boolean =>
  one.name === other.name &&
  one.attribute === other.attribute &&
  one.skill === other.skill &&
  one.tn === other.tn

export function leaveOpen(table: Table, task: Task): void {
  const others = openTasks(table).filter((other) => !isSameTask(task, other))
  table.memory.tasks = [task, ...others].slice(0, MOST_OPEN_TASKS)
}
