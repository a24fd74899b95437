import { dayOf } from '../../core/calendar/calendar'
import { isFriend } from '../character/narrate'
import { intervalOf } from '../model/clock'
import type { Character, Table } from '../model/game'
import type { Task } from '../model/task'

/** Older tasks make way for newer ones. */
const MOST_OPEN_TASKS = 6

/** Newest first. */
export const openTasks = ({ memory, now }: Table): Task[] =>
  memory.tasks.filter(({ day }) => day === dayOf(now))

type Named = Pick<Task, 'name' | 'attribute' | 'skill' | 'tn'>

const isSameTask = (one: Named, other: Named): boolean =>
  one.name === other.name &&
  one.attribute === other.attribute &&
  one.skill === other.skill &&
  one.tn === other.tn

export const taskLike = (table: Table, named: Named): Task | undefined =>
  openTasks(table).find((task) => isSameTask(task, named))

/** The troupe and its foes never share a task. */
export function settingOf(table: Table, who: Character): string {
  const { kind, id } = table.groundUnder(who)
  return `${intervalOf(table)} ${kind}:${id} ${isFriend(who) ? 'troupe' : 'others'}`
}

export const bestTotal = ({ attempts }: Task): number =>
  Math.max(...attempts.map(({ total }) => total))

export function leaveOpen(table: Table, task: Task): void {
  const others = openTasks(table).filter((other) => !isSameTask(task, other))
  table.memory.tasks = [task, ...others].slice(0, MOST_OPEN_TASKS)
}
