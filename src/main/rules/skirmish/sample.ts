import { changeCount } from '../core/items/supplies'
import type { Procedure } from '../core/procedure'
import { addSampleFoes } from '../core/sample-foes'
import { enrol, outfit } from './character/adventurer'
import { creatures } from './character/creatures'
import { classOf } from './character/numbers'
import { DRAUGHT } from './model/catalogue'
import type { Table } from './model/game'
import { xpToEnd } from './model/progressions'

const PARTY = [
  ['Osric', 'Human', 'Fighter'],
  ['Elowen', 'Elf', 'Wizard'],
  ['Gudrun', 'Orc', 'Priest'],
  ['Jory', 'Human', 'Rogue'],
] as const

const FOES = {
  'Goblin 1': 'Goblin',
  'Goblin 2': 'Goblin',
  Wolf: 'Wolf',
  'Orc raider': 'Orc raider',
}

/** Everyone is so close to level 2 that winning this fight gets them there. */
const XP_SHORT = 50

export function* sampleCast(table: Table): Procedure {
  for (const [name, species, className] of PARTY) {
    const hero = enrol(table, name, species, className)
    outfit(table, hero)
    const { sheet } = hero
    const gains = classOf(table, sheet)?.gains
    sheet.xp = gains ? xpToEnd(gains, 1) - XP_SHORT : 0
    changeCount(table, sheet, DRAUGHT, 1)
  }
  addSampleFoes(table, creatures(), FOES)
}
