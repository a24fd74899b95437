/** The screen says some things twice, in a panel and in a field. A sheet says each once. */
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import type { Character } from '@main/rules/core/character'
import type { Field } from '@main/rules/core/fields'
import type { Block, ListItem, Panel } from '@shared/blocks'
import { folded } from '@shared/words'
import { standingPanels } from './standing'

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

/** Without the rations and coins that fields count, where a pencil can change the number. */
function withoutTallies(table: CampaignTable, character: Character): Character {
  const emptied = structuredClone(character)
  for (const field of table.ruleset.fields(table)) if (field.isTally) field.write(emptied, 0, table)
  return emptied
}

/** Their panels, without the controls and without the numbers that are printed elsewhere. */
export function paperPanels(
  table: CampaignTable,
  character: Character,
  summary: Block[],
  fields: Field[],
): Panel[] {
  const untallied = standingPanels(table, withoutTallies(table, character))
  const listed = new Set(itemsIn(untallied).map(({ text }) => text))
  const printed = [...summary.flatMap(numbersIn), ...fields].map(({ label }) => label)
  const isNew = ({ label }: { label: string }): boolean => !printed.includes(label)
  const onPaper = (block: Block): Block | [] => {
    switch (block.kind) {
      case 'buttons':
      case 'slots':
        return []
      case 'gauges':
        return block.gauges.some(isNew) ? block : []
      case 'stats':
        return block.stats.some(isNew) ? { ...block, stats: block.stats.filter(isNew) } : []
      case 'list': {
        const items = block.items.filter(({ text }) => listed.has(text))
        return items.length > 0 ? { ...block, items } : []
      }
      default:
        return block
    }
  }
  return standingPanels(table, character)
    .map(({ title, blocks }) => ({ title, blocks: blocks.flatMap(onPaper) }))
    .filter(({ blocks }) => blocks.length > 0)
}
