import { bestiary } from '@main/campaign/characters/bestiary'
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import type { Character } from '@main/rules/core/character'
import { party } from '@main/rules/core/table'
import type { Block, Card } from '@shared/blocks'
import type { PrintChoice } from '@shared/contract/paper'
import { capitalised } from '@shared/words'

/** Their stat block, with boxes for gauges: a pencil can tick a box, but cannot shorten a bar. */
export function paperCard(table: CampaignTable, character: Character): Card {
  const card = table.ruleset.views.statBlock(table, character)
  const boxed = (block: Block): Block =>
    block.kind === 'gauges' ? { ...block, look: 'boxes' } : block
  return { ...card, blocks: card.blocks.map(boxed) }
}

/** Everyone who could have a card or a token. */
export function castChoices(
  table: CampaignTable,
  isUsual: (character: Character) => boolean,
): PrintChoice[] {
  const { ruleset } = table
  const groups = {
    'In play': table.characters('foe', 'bystander'),
    [capitalised(ruleset.words.party)]: [...party(table), ...table.characters('reserve')],
    Bestiary: bestiary(table).sort((a, b) => a.name.localeCompare(b.name)),
  }
  return Object.entries(groups).flatMap(([group, characters]) =>
    characters.map((each) => ({ id: each.id, label: each.name, group, isUsual: isUsual(each) })),
  )
}
