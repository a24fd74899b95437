import type { Block, ListItem, Panel } from '@shared/blocks'
import { listed } from '@shared/words'
import { present } from '../../core/table'
import { isCrazed, isDying, isImportant, outAs } from '../game'
import type { Actor, Scene } from '../game'
import { chanceToHold } from './character'
import { stakesPanel, stakesWithButtons } from './stakes'

export const publicPanels = ({ memory }: Scene): Panel[] =>
  memory.shown ? [stakesPanel(memory.shown)] : []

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
