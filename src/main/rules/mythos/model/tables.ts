import { z } from 'zod'
import foesData from '@resources/mythos/foes.json'
import tablesData from '@resources/mythos/tables.json'
import { total } from '@shared/explained'
import { catalogue } from '../../core/catalogue'
import { changesTo } from '../../core/common-sheet'
import { keyOf } from '../../core/items/stacks'
import { sheetSchema } from './game'
import type { Character } from './game'
import type { Item, Weapon } from './things'

const words = z.array(z.string())
const thing = z.object({ name: z.string(), aliases: words.optional(), icon: z.string() })

export const tables = catalogue(
  z.object({
    difficulties: z.array(z.object({ name: z.string(), cr: z.int() })),
    circumstances: z.array(
      z.object({
        name: z.string(),
        value: z.int(),
        cause: z.string().optional(),
        lasts: z.boolean().default(false),
      }),
    ),
    archetypes: z.array(
      thing.extend({ skills: words, story: z.string(), possessions: z.string() }),
    ),
    skills: words,
    names: z.object({ first: words, second: words }),
  }),
  tablesData,
)

export const foes = catalogue(
  z.array(thing.extend({ kind: z.string(), size: z.int().optional(), sheet: sheetSchema })),
  foesData,
)

/** What can alter a roll now: everything carried, but doses only once taken. */
export const equipmentAtWork = ({ sheet }: Character): Item[] => [
  ...sheet.gear.filter(({ isDose }) => !isDose),
  ...sheet.doses,
]

/** The most harmful first. Everyone has at least their bare hands, teeth or claws. */
export function weaponsOf({ sheet }: Character): [Weapon, ...Weapon[]] {
  const name = sheet.harm < 0 ? 'bare hands' : 'own attack'
  const all: [Weapon, ...Weapon[]] = [{ name, harm: sheet.harm, skill: 'Brawling' }]
  for (const item of sheet.gear)
    if (item.weapon) all.push({ name: keyOf(sheet.gear, item), ...item.weapon })
  const change = total(changesTo(sheet, 'harm'))
  for (const weapon of all) weapon.harm += change
  return all.sort((one, other) => other.harm - one.harm)
}
