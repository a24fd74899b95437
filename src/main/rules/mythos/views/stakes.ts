import type { Button } from '@shared/calls'
import type { Block, Panel } from '@shared/blocks'
import { numeral, percent } from '@shared/words'
import type { Table, Shown } from '../model/game'
import { chancesToWin } from '../rolls/roll'

function odds({ cr, rollers }: Shown): { label: string; text: string }[] {
  const chances = chancesToWin(
    rollers.map(({ bonus }) => bonus),
    cr,
  ).map((chance) => percent(chance))
  const rating = cr === null ? [] : [{ label: 'Challenge Rating', text: numeral(cr) }]
  const each = rollers.flatMap(({ name, bonus }, place) => {
    const text = chances[place] ?? ''
    if (cr === null || rollers.length > 1) return [{ label: `${name} wins`, text }]
    const needed = `${Math.max(2, cr + 1 - bonus)}+`
    return [
      { label: 'The dice must show', text: needed },
      { label: 'Chance', text },
    ]
  })
  return [...rating, ...each]
}

/** Built only from what was said aloud in the negotiation, so the players may see all of it. */
export function stakesPanel(shown: Shown): Panel {
  const { heading, win, lose, rollers, outcome } = shown
  const whose = rollers.length > 1 ? ` for ${rollers[0]?.name}` : ''
  const lines = [
    { label: `On a win${whose}`, text: win, tone: 'good' as const },
    { label: `On a loss${whose}`, text: lose, tone: 'bad' as const },
    ...rollers.map(({ name, modifiers }) => ({
      label: rollers.length > 1 ? name : 'Modifiers',
      text: modifiers,
    })),
  ].filter(({ text }) => text)
  const blocks: Block[] = [
    { kind: 'stats', look: 'grid', stats: odds(shown) },
    { kind: 'lines', lines },
  ]
  if (outcome) {
    const tone = outcome.isSuccess ? 'good' : 'bad'
    blocks.push({ kind: 'text', text: `${outcome.text}.`, tone })
  }
  return { title: heading, blocks }
}

export function stakesWithButtons(table: Table, shown: Shown): Panel {
  const { title, blocks } = stakesPanel(shown)
  const buttons: Button[] = [{ label: 'Put away', call: { id: 'clear-stakes' }, instant: true }]
  if (!shown.outcome && table.find(shown.call.actor)) {
    buttons.unshift({ label: 'Roll for these Stakes', look: 'primary', call: shown.call })
  }
  return { title, blocks: [...blocks, { kind: 'buttons', buttons }] }
}
