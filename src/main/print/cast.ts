import { bestiary } from '@main/campaign/characters/bestiary'
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import type { Character } from '@main/rules/core/character'
import { party } from '@main/rules/core/table'
import type { PrintChoice } from '@shared/contract/paper'
import { capitalised } from '@shared/words'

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
