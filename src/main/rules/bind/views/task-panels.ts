/** The dice that stay on the table after a check. */
import type { Block, ListItem, Panel } from '@shared/blocks'
import type { Button } from '@shared/calls'
import { total } from '@shared/explained'
import { numeral } from '@shared/words'
import { bonusTerms } from '../character/bonus'
import { ableTroupe } from '../character/troupe'
import { taskName } from '../checks/attempt'
import type { Table } from '../model/game'
import { outcomeOf, TONES } from '../model/outcome'
import type { Task } from '../model/task'
import { bestTotal, openTasks } from '../tasks/open-tasks'

function taskButtons(table: Table, task: Task): Button[] {
  const answers = { task: task.id }
  const tried = new Set(task.attempts.flatMap(({ ids }) => ids))
  const others = ableTroupe(table).filter(({ id }) => !tried.has(id))
  const hasBanded = task.attempts.some(({ ids }) => ids.length === tried.size)
  const mayRest = !task.isResting && bestTotal(task) <= task.tn
  const mayReroll = !task.isResting || bestTotal(task) === task.tn
  const buttons: (Button | false)[] = [
    ...others.map((who) => ({
      label: `${who.name} tries`,
      cost: numeral(task.natural + total(bonusTerms(table, who, task))),
      call: { id: 'try-task', actor: who.id, answers },
    })),
    !hasBanded && { label: 'Band together', call: { id: 'band-task', answers }, instant: true },
    mayRest && { label: 'Take time', call: { id: 'rest-task', answers } },
    mayReroll && {
      label: task.isResting ? 'Spend longer' : 'Things have changed',
      call: { id: 'reroll-task', answers },
    },
    { label: 'Done', call: { id: 'close-task', answers }, instant: true },
  ]
  return buttons.filter((button) => button !== false)
}

const diceLine = (task: Task): string =>
  `Dice ${task.natural} against TN ${numeral(task.tn)}${task.isResting ? ', resting' : ''}`

const attemptItems = (task: Task): ListItem[] =>
  task.attempts.map(({ by, total: reached }) => {
    const outcome = outcomeOf(reached - task.tn)
    return { text: `${by}: ${numeral(reached)}, ${outcome}`, tone: TONES[outcome] }
  })

export function taskPanels(table: Table): Panel[] {
  const tasks = openTasks(table)
  if (tasks.length === 0) return []
  // In a fight there is no room to spread one out.
  const task = table.fight ? undefined : tasks[0]
  const earlier = tasks
    .filter(({ id }) => id !== task?.id)
    .map((each): ListItem => ({
      text: taskName(each),
      detail: diceLine(each),
      buttons: [
        { label: 'Try', call: { id: 'try-task', answers: { task: each.id } } },
        { label: 'Done', call: { id: 'close-task', answers: { task: each.id } }, instant: true },
      ],
    }))
  if (!task) return [{ title: 'Open tasks', blocks: [{ kind: 'list', items: earlier }] }]
  const blocks: Block[] = [
    {
      kind: 'text',
      text: `${taskName(task)}. ${diceLine(task)}${task.isSecret ? ', in secret' : ''}.`,
    },
    { kind: 'list', items: attemptItems(task) },
    { kind: 'buttons', buttons: taskButtons(table, task) },
  ]
  if (earlier.length > 0) blocks.push({ kind: 'list', title: 'Still open', items: earlier })
  return [{ title: 'Open task', blocks }]
}

export function publicPanels(table: Table): Panel[] {
  const [task] = openTasks(table)
  if (!task || task.isSecret) return []
  return [
    {
      title: taskName(task),
      blocks: [
        { kind: 'text', text: diceLine(task) },
        { kind: 'list', items: attemptItems(task) },
      ],
    },
  ]
}
