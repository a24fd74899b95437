import data from '@resources/bind/spells.json'
import { followName, spellKind } from '../../core/spells'
import type { Table } from '../model/game'
import type { Sheet } from '../model/sheet'
import { levelOf, spellSchema } from '../model/spell'
import type { Spell } from '../model/spell'
import { amountsOf, rankOf, reachOf, resisterOf } from './describe'

export const spells = spellKind<Spell, Sheet>({
  schema: spellSchema,
  data: () => data,
  derived: (spell) => [
    { label: '', text: rankOf(spell) },
    { label: 'Costs', text: `${levelOf(spell)} MP, ${levelOf(spell) + 1} AP` },
    { label: '', text: reachOf(spell) },
    { label: 'Resisted by', text: resisterOf(spell) },
    { label: '', text: amountsOf(spell) },
  ],
  follow: (sheet, before, after) => void (sheet.spells = followName(sheet.spells, before, after)),
})

export const allSpells = (table: Table): Spell[] => [...table.content(spells).all]

export const findSpell = (table: Table, name: string): Spell | undefined =>
  table.content(spells).called(name)
