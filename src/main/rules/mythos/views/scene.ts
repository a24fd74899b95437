import type { Button } from '@shared/actions'
import type { Block, ListItem, Panel } from '@shared/blocks'
import { listed, numeral, percent } from '@shared/words'
import { present } from '../../core/table'
import { isCrazed, isDying, isImportant, outAs } from '../game'
import type { Actor, Mythos, Scene } from '../game'

import { chanceToBeat } from '../roll'
import { chanceToHold } from './character'

type Shown = NonNullable<Mythos['memory']['shown']>

/** Built only from what was said aloud in the negotiation, so the players may see all of it. */
function stakesPanel({ heading, win, lose, cr, bonus, modifiers, outcome }: Shown): Panel {
  const stats = [
    { label: 'Challenge Rating', text: numeral(cr) },
    { label: 'The dice must show', text: `${Math.max(2, cr + 1 - bonus)}+` },
    { label: 'Chance', text: percent(chanceToBeat(cr, bonus)) },
  ]
  const lines = [
    { label: 'On a win', text: win, tone: 'good' as const },
    { label: 'On a loss', text: lose, tone: 'bad' as const },
    { label: 'Modifiers', text: modifiers },
  ].filter(({ text }) => text)
  const blocks: Block[] = [
    { kind: 'stats', look: 'grid', stats },
    { kind: 'lines', lines },
  ]
  if (outcome) {
    blocks.push({
      kind: 'text',
      text: `${outcome.text}.`,
      tone: outcome.isSuccess ? 'good' : 'bad',
    })
  }
  return { title: heading, blocks }
}

export const publicPanels = ({ memory }: Scene): Panel[] =>
  memory.shown ? [stakesPanel(memory.shown)] : []

function stakesWithButtons(table: Scene, shown: Shown): Panel {
  const { title, blocks } = stakesPanel(shown)
  const buttons: Button[] = [{ label: 'Put away', call: { id: 'clear-stakes' }, instant: true }]
  if (!shown.outcome && table.find(shown.call.actor)) {
    buttons.unshift({ label: 'Roll for these Stakes', look: 'primary', call: shown.call })
  }
  return { title, blocks: [...blocks, { kind: 'buttons', buttons }] }
}

function crisis(actor: Actor): ListItem[] {
  const { id, name } = actor
  const items: ListItem[] = []
  if (isDying(actor)) {
    const buttons = [{ label: 'Save a life', call: { id: 'save-life', answers: { target: id } } }]
    items.push({
      text: `${name} is dying`,
      detail: 'Dead when the scene ends',
      tone: 'bad',
      buttons,
    })
  }
  if (isCrazed(actor)) {
    const buttons = [{ label: 'Breakdown', call: { id: 'breakdown', actor: id } }]
    items.push({ text: `${name} is crazed`, tone: 'arcane', buttons })
  }
  return items
}

function groupPanel(table: Scene): Panel {
  const group = present(table).filter((actor) => isImportant(actor) && actor.role !== 'foe')
  const rows = group.map((actor) => {
    const chances = (['madness', 'damage'] as const).map(
      (gauge) => outAs(actor) ?? chanceToHold(actor, gauge),
    )
    return [actor.name, ...chances]
  })
  const columns = ['Chance to pass', 'Stability', 'Physical']
  const crises = group.flatMap(crisis)
  const { circumstances } = table.memory
  const blocks: Block[] = [
    rows.length > 0
      ? { kind: 'table', columns, rows }
      : { kind: 'buttons', buttons: [{ label: 'Create an Investigator', call: { id: 'create' } }] },
  ]
  if (crises.length > 0) blocks.unshift({ kind: 'list', items: crises })
  if (circumstances.length > 0) {
    blocks.push({
      kind: 'text',
      text: `Until the scene ends: ${listed(circumstances).toLowerCase()}.`,
    })
  }
  return { title: 'The scene', blocks }
}

export function panels(table: Scene): Panel[] {
  const { shown } = table.memory
  return [...(shown ? [stakesWithButtons(table, shown)] : []), groupPanel(table)]
}
