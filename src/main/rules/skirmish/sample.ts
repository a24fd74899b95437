import { addSampleFoes } from '../core/sample-foes'
import type { Procedure } from '../core/procedure'
import { enrol } from './advancement'
import { creatures } from './creatures'
import type { SkirmishTable } from './game'
import { kitNamed } from './lore'
import { classOf } from './numbers'
import { xpToEnd } from './vectors'
import { putOn, stow } from './wear'

/** Each with what they have learned, in order: later gear takes the place of earlier. */
const PARTY = [
  [
    'Osric',
    'Human',
    'Fighter',
    'dagger, shortsword, longsword, padded coat, leather coat, buckler, shield',
  ],
  ['Elowen', 'Elf', 'Wizard', 'stick, quarterstaff, padded coat, spark, ward'],
  ['Gudrun', 'Orc', 'Priest', 'stick, club, mace, padded coat, leather coat, buckler, mend'],
  ['Jory', 'Human', 'Rogue', 'sling, bow, padded coat, leather coat, cap, boots'],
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
  for (const [name, species, className, lessons] of PARTY) {
    const { sheet } = enrol(table, name, species, className)
    sheet.learned = lessons.split(', ')
    for (const kit of sheet.learned.filter(kitNamed)) putOn(sheet, stow(sheet, kit))
    const gains = classOf(table, sheet)?.gains
    sheet.xp = gains ? xpToEnd(gains, 1) - XP_SHORT : 0
    sheet.draughts = 1
  }
  addSampleFoes(table, creatures(), FOES)
}
