/** The screen says some things twice, in a panel and in a field. A sheet says each once. */
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import type { Character } from '@main/rules/core/character'
import type { Field } from '@main/rules/core/fields'
import type { Block, ListItem, Panel } from '@shared/blocks'
import { folded } from '@shared/words'

function numbersIn(block: Block): { label: string; field?: string }[] {
  if (block.kind === 'gauges') return block.gauges
  return block.kind === 'stats' ? block.stats : []
}

const itemsIn = (panels: Panel[]): ListItem[] =>
  panels
    .flatMap(({ blocks }) => blocks)
    .flatMap((block) => (block.kind === 'list' ? block.items : []))

/** "Max HP" is the second number of the HP gauge. */
export const isInSummary = (summary: Block[], { key, label }: Field): boolean =>
  summary
    .flatMap(numbersIn)
    .some((number) => number.field === key || number.label === label.replace(/^(Max|Full) /, ''))

const bare = (names: string): string => folded(names.replace(/\(.*?\)/g, '')).trim()

/** Whether the panels list all that a field names, as they do gear, and with more to say of it. */
export function isListedIn(panels: Panel[], field: Field, character: Character): boolean {
  if (field.input.kind !== 'text') return false
  const listed = itemsIn(panels).map(({ text }) => bare(text))
  return bare(String(field.read(character)))
    .split(/[,;\n]/)
    .every((name) => listed.includes(name.trim()))
}

/**
 * The lines of the panels, such as "3 rations", that go when the numbers beside them are set to
 * nought. The numbers are printed instead, since a pencil can change those.
 */
function countedLines(table: CampaignTable, character: Character): Set<string> {
  const linesOf = (who: Character): Set<string> =>
    new Set(itemsIn(table.ruleset.views.sheet(table, who)).map(({ text }) => text))
  const panels = table.ruleset.views.sheet(table, character)
  const emptied = structuredClone(character)
  for (const field of table.ruleset.fields(table)) {
    const isBeside = panels.some(({ title }) => title.startsWith(field.group))
    if (isBeside && field.input.kind === 'number' && field.input.min === 0)
      field.write(emptied, 0, table)
  }
  return linesOf(character).difference(linesOf(emptied))
}

/** Their panels, without the controls and without what the rest of the sheet has. */
export function paperPanels(table: CampaignTable, character: Character, summary: Block[]): Panel[] {
  const counted = countedLines(table, character)
  const summarised = summary.flatMap(numbersIn).map(({ label }) => label)
  const onPaper = (block: Block): Block | [] => {
    switch (block.kind) {
      case 'buttons':
      case 'slots':
        return []
      case 'gauges':
        return block.gauges.every(({ label }) => summarised.includes(label)) ? [] : block
      case 'list': {
        const items = block.items.filter(({ text }) => !counted.has(text))
        return items.length > 0 ? { ...block, items } : []
      }
      default:
        return block
    }
  }
  return table.ruleset.views
    .sheet(table, character)
    .map(({ title, blocks }) => ({ title, blocks: blocks.flatMap(onPaper) }))
    .filter(({ blocks }) => blocks.length > 0)
}
