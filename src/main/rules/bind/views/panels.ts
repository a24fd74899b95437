/** What lies on the table between actions. */
import type { Button } from '@shared/calls'
import type { Block, ListItem, Panel } from '@shared/blocks'
import { total } from '@shared/explained'
import { listed } from '@shared/words'
import { fighters, party } from '../../core/table'
import { poolOf, shouldSwap } from '../character/character-pool'
import { isDying } from '../character/pools'
import { rollerOf } from '../checks/contest'
import { likeliestAttack } from '../combat/flow'
import { saveTn } from '../health/dying'
import { hasAbility } from '../model/abilities'
import type { Table } from '../model/game'
import { actionsInCity } from '../places/city-actions'
import { cityNow, stillQuiet } from '../places/lost-city'
import { isStanding } from '../turns/action-points'
import { queued } from '../turns/order'
import { missionPanels } from './guard-panels'
import { taskPanels } from './task-panels'

const panelIf = (isShown: unknown, title: string, blocks: Block[]): Panel[] =>
  isShown ? [{ title, blocks }] : []

const ATTACKS_LISTED = 3

function queueItems(table: Table): ListItem[] {
  const queue = queued(table)
  const items = queue.slice(0, ATTACKS_LISTED).map(({ attacker, target }, place): ListItem => {
    const roller = rollerOf(attacker, target)
    const call = likeliestAttack(table, attacker, target)
    return {
      text: `${attacker.name} attacks ${target.name}`,
      detail: roller.role === 'player' ? `${roller.player || roller.name} rolls` : undefined,
      buttons: [{ label: 'Resolve', call, ...(place === 0 && { key: 'Q', look: 'primary' }) }],
    }
  })
  const rest = queue.length - items.length
  return rest > 0 ? [...items, { text: `And ${rest} more`, tone: 'faint' }] : items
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
    { label: 'Foes attack', call: { id: 'declare' }, key: items.length === 0 ? 'Q' : undefined },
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

function cityPanels(table: Table): Panel[] {
  const city = cityNow(table)
  if (!city) return []
  const [next] = stillQuiet(city)
  const text = next ? `Noise will bring ${next.text}.` : 'All that lives here has been roused.'
  const buttons = actionsInCity.map(({ id, label, instant }) => ({ label, call: { id }, instant }))
  return panelIf(!table.fight, city.name, [
    { kind: 'text', text },
    { kind: 'buttons', buttons },
  ])
}

export const panels = (table: Table): Panel[] => [
  ...carePanels(table),
  ...chasePanels(table),
  ...fightPanels(table),
  ...taskPanels(table),
  ...cityPanels(table),
  ...missionPanels(table),
]
