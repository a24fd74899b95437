import type { Panel } from '@shared/blocks'
import { listPanels, modifierPanels } from '../../core/conditions/views'
import { derivedText } from '../../core/content'
import { gearPanel } from '../../core/items/gear-views'
import { spellsOf } from '../character/numbers'
import type { Character, Table } from '../model/game'
import { spells } from '../model/gear'

export function sheetPanels(table: Table, figure: Character): Panel[] {
  const known = spellsOf(table, figure.sheet).map((spell) => ({
    text: spell.name,
    detail: derivedText(spells.derived(spell)),
    icon: spells.icon,
  }))
  return [
    gearPanel(table, figure),
    ...listPanels('Spells', known),
    ...modifierPanels(table, figure),
  ]
}
