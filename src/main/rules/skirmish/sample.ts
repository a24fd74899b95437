import { addSampleFoes } from '../core/sample-foes'
import type { Procedure } from '../core/procedure'
import { enrol, outfit } from './adventurer'
import { creatures } from './creatures'
import type { SkirmishTable } from './game'
import { classOf } from './numbers'
import { xpToEnd } from './vectors'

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

export function* sampleCast(table: SkirmishTable): Procedure {
  for (const [name, species, className] of PARTY) {
    const hero = enrol(table, name, species, className)
    outfit(table, hero)
    const { sheet } = hero
    const gains = classOf(table, sheet)?.gains
    sheet.xp = gains ? xpToEnd(gains, 1) - XP_SHORT : 0
    sheet.draughts = 1
  }
  addSampleFoes(table, creatures(), FOES)
}
