/** What lies on the table between actions. */
import type { Button } from '@shared/calls'
import type { Block, ListItem, Panel } from '@shared/blocks'
import { total } from '@shared/explained'
import { capitalised, listed, numeral } from '@shared/words'
import { fighters, party } from '../../core/table'
import { hasAbility } from '../character/abilities'
import { bonusTerms } from '../character/bonus'
import { poolOf, shouldSwap } from '../character/character-pool'
import { isDown, isDying } from '../character/pools'
import { isAnimal } from '../character/sheet'
import { taskName } from '../checks/attempt'
import { rollerOf } from '../checks/contest'
import { outcomeOf, TONES } from '../checks/outcome'
import type { Task } from '../checks/task'
import { bestTotal } from '../checks/task-actions'
import { isStanding } from '../combat/action-points'
import { likeliestAttack } from '../combat/flow'
import { queued } from '../combat/order'
import { saveTn } from '../combat/dying'
import type { Character, Table } from '../game'
import { coinCount, coinsText } from '../gear/coins'
import { itemName, stackWeight } from '../gear/item'

const panelIf = (isShown: unknown, title: string, blocks: Block[]): Panel[] =>
  isShown ? [{ title, blocks }] : []

const able = (table: Table): Character[] =>
  party(table).filter(
    ({ presence, sheet }) => presence === 'present' && !isDown(sheet) && !isAnimal(sheet),
  )

function taskButtons(table: Table, task: Task): Button[] {
  const answers = { task: task.id }
  const tried = new Set(task.attempts.flatMap(({ ids }) => ids))
  const others = able(table).filter(({ id }) => !tried.has(id))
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

function taskPanels(table: Table): Panel[] {
  const { tasks } = table.memory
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
  if (!task) return panelIf(earlier.length, 'Open tasks', [{ kind: 'list', items: earlier }])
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

function queueItems(table: Table): ListItem[] {
  return queued(table).map(({ attacker, target }, place) => {
    const roller = rollerOf(attacker, target)
    const call = likeliestAttack(table, attacker, target)
    return {
      text: `${attacker.name} attacks ${target.name}`,
      detail: roller.role === 'player' ? `${roller.player || roller.name} rolls` : undefined,
      buttons: [{ label: 'Resolve', call, ...(place === 0 && { key: 'Q', look: 'primary' }) }],
    }
  })
}

function fightPanels(table: Table): Panel[] {
  const items = queueItems(table)
  const morale = table.fight?.turns.morale
  const fumes = fighters(table).flatMap((who) =>
    (['stench', 'gas'] as const)
      .filter((id) => hasAbility(who.sheet, id) && isStanding(table, who))
      .map((id) => ({ label: `${who.name}’s ${id}`, call: { id, actor: who.id } })),
  )
  const buttons: Button[] = [
    { label: 'Foes attack', call: { id: 'declare' } },
    { label: 'Interrupt', call: { id: 'interrupt' } },
    { label: 'Morale', cost: morale ? `${morale}` : undefined, call: { id: 'morale' } },
    ...fumes,
  ]
  return panelIf(table.fight, 'Fight', [
    ...(items.length > 0 ? [{ kind: 'list', items } as const] : []),
    { kind: 'buttons', buttons },
  ])
}

function carePanels(table: Table): Panel[] {
  const items = party(table).flatMap((who): ListItem[] => {
    if (who.presence !== 'present') return []
    if (isDying(who.sheet)) {
      const button = {
        label: 'Save',
        cost: `TN ${total(saveTn(who))}`,
        call: { id: 'save', actor: who.id },
      }
      return [{ text: `${who.name} is dying`, tone: 'bad', buttons: [button] }]
    }
    if (!shouldSwap(who) || table.fight) return []
    const buttons =
      poolOf(table, who).length > 0 ? [{ label: 'Swap', call: { id: 'swap', actor: who.id } }] : []
    const text = `${who.name} is ${who.sheet.isDead ? 'dead' : 'at 1 HP'}`
    return [{ text, detail: 'Their player could take another character.', tone: 'warn', buttons }]
  })
  return panelIf(items.length, 'In danger', [{ kind: 'list', items }])
}

function chasePanels(table: Table): Panel[] {
  const { chase } = table.memory
  if (!chase) return []
  const runners = listed(chase.runnerIds.flatMap((id) => table.find(id)?.name ?? []))
  const buttons: Button[] = [
    { label: 'Run on', call: { id: 'chase' }, look: 'primary' },
    { label: 'End the chase', call: { id: 'end-chase' }, instant: true },
  ]
  return [
    {
      title: 'Chase',
      blocks: [
        {
          kind: 'text',
          text: `Still running: ${runners}. Behind them: ${chase.areas.join(', ')}. Whoever leads picks the next Area, and may change the Skill.`,
        },
        { kind: 'buttons', buttons },
      ],
    },
  ]
}

function groundPanels({ memory: { ground, groundCoins } }: Table): Panel[] {
  const items = ground.map((item): ListItem => {
    const call = { id: 'pick-up', answers: { item: item.name } }
    return {
      text: capitalised(itemName(item, item.count)),
      detail: `Weight ${stackWeight(item)}`,
      icon: item.icon,
      give: call,
      buttons: [{ label: 'Take', call }],
    }
  })
  const call = { id: 'pick-up-coins' }
  if (coinCount(groundCoins) > 0)
    items.push({
      text: coinsText(groundCoins),
      icon: 'two-coins',
      give: call,
      buttons: [{ label: 'Take', call }],
    })
  const leave = { label: 'Leave the rest', call: { id: 'leave-behind' }, instant: true }
  return panelIf(items.length, 'On the ground', [
    { kind: 'list', items },
    { kind: 'buttons', buttons: [leave] },
  ])
}

export const panels = (table: Table): Panel[] => [
  ...carePanels(table),
  ...chasePanels(table),
  ...fightPanels(table),
  ...taskPanels(table),
  ...groundPanels(table),
]

export function publicPanels(table: Table): Panel[] {
  const [task] = table.memory.tasks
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
