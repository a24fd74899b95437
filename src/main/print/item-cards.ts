import { entryWithId, everyHolder, ownItems } from '@main/campaign/content/entries'
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import { realName } from '@main/rules/core/item'
import { asTheyKnowIt } from '@main/rules/core/items/gear-views'
import type { Block } from '@shared/blocks'
import type { PrintChoice } from '@shared/contract/paper'
import type { StatCard } from '@shared/print/printouts'
import { capitalised } from '@shared/words'

const PREFIX = 'item:'

export const isItemChoice = (id: string): boolean => id.startsWith(PREFIX)

/** The GM's own items, and those of the book that someone has. */
export function itemChoices(table: CampaignTable): PrintChoice[] {
  const catalogue = table.content(table.ruleset.gear.items)
  const stacks = everyHolder(table).flatMap(({ gear }) => gear)
  const held = stacks.flatMap((stack) => catalogue.called(realName(stack)) ?? [])
  return [...new Set([...ownItems(table), ...held])].map(({ id, name }) => ({
    id: PREFIX + id,
    label: capitalised(name),
    group: 'Items',
    isUsual: false,
  }))
}

/** The true face is for the GM, and for whoever has identified it. */
export function itemCard(table: CampaignTable, id: string, isTrueFace: boolean): StatCard {
  const { gear } = table.ruleset
  const entry = entryWithId(table, gear.items, id.slice(PREFIX.length))
  const item = gear.make(entry)
  const shown = isTrueFace ? item : asTheyKnowIt(table, item)
  const stats = gear.statsOf({ ...shown, state: undefined }, 1).filter(({ text }) => text)
  const looks: Block[] = entry.appearance ? [{ kind: 'text', text: entry.appearance }] : []
  return {
    name: capitalised(isTrueFace ? entry.name : shown.name),
    icon: entry.icon,
    subtitle: isTrueFace && entry.guise ? `Looks like: ${entry.guise}` : '',
    badges: [],
    blocks: [{ kind: 'stats', stats, look: 'inline' }, ...looks],
    ...(isTrueFace && { notes: entry.notes }),
  }
}
