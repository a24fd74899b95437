import type { Block, ListItem, Panel, Stat } from '@shared/blocks'
import { capitalised, count } from '@shared/words'
import { hexCount, hexesLeft, quicksAllowed, TRADED } from '../combat/budget'
import { wordFocus } from '../combat/focus'
import { actingFigure, inOrder } from '../combat/order'
import { stateOf } from '../model/game'
import type { Character, Table } from '../model/game'

function budget(table: Table, figure: Character): Stat[] {
  const { spent } = stateOf(table, figure)
  const quicks = quicksAllowed(spent) - spent.quick.length
  const hexes = hexesLeft(figure, spent)
  const stat = (label: string, isLeft: boolean, text: string): Stat => ({
    label,
    text,
    tone: isLeft ? 'good' : 'faint',
  })
  return [
    stat(
      'Standard',
      !spent.standard,
      spent.standard === TRADED ? 'traded' : (spent.standard ?? '1 left'),
    ),
    stat('Quick', quicks > 0, quicks > 0 ? `${quicks} left` : spent.quick.join(', ')),
    stat(spent.pace ? 'Move' : 'Step', hexes > 0, hexes > 0 ? hexCount(hexes) : 'none'),
    stat('Free', true, spent.free.length > 0 ? `${spent.free.length} used` : 'any'),
  ]
}

/** Waits and concentration: what is hanging over the round. */
function pending(table: Table, figure: Character): ListItem[] {
  const { id, name } = figure
  const { wait, focus } = stateOf(table, figure)
  const items: ListItem[] = []
  if (wait) {
    items.push({
      text: `${name} waits`,
      detail: `${wait.label} when ${wait.until}`,
      icon: 'hourglass',
      buttons: [{ label: 'Trigger', call: { id: wait.deed, actor: id } }],
    })
  }
  if (focus) {
    items.push({
      text: `${name} is ${wordFocus(table, focus)}`,
      detail: capitalised(`${count(focus.turns, 'turn')} so far`),
      icon: focus.kind === 'aim' ? 'eye-target' : 'meditation',
    })
  }
  return items
}

export function turnPanels(table: Table): Panel[] {
  const acting = actingFigure(table)
  if (!acting) return []
  const items = inOrder(table).flatMap((figure) => pending(table, figure))
  const blocks: Block[] = [{ kind: 'stats', look: 'grid', stats: budget(table, acting) }]
  if (items.length > 0) blocks.push({ kind: 'list', items })
  return [{ title: `${acting.name}’s turn`, blocks }]
}
