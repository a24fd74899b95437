import { z } from 'zod'
import data from '@resources/bind/spells.json'
import { folded } from '@shared/words'
import { catalogue } from '../../core/catalogue'
import type { Table } from '../model/game'
import { spellSchema } from '../model/spell'
import type { Spell } from '../model/spell'

export const standardSpells = catalogue(z.array(spellSchema), data)

export const allSpells = (table: Table): Spell[] => [...table.memory.spells, ...standardSpells()]

export const findSpell = (table: Table, name: string): Spell | undefined =>
  allSpells(table).find((spell) => folded(spell.name) === folded(name))
