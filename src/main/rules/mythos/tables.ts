import { z } from 'zod'
import foesData from '@resources/mythos/foes.json'
import tablesData from '@resources/mythos/tables.json'
import { catalogue } from '../core/catalogue'
import { entryNamed } from '../core/list-text'
import { sheetSchema } from './game'
import type { Actor } from './game'

const words = z.array(z.string())
const thing = z.object({ name: z.string(), aliases: words.optional(), icon: z.string() })
const weapon = thing.extend({ harm: z.int(), skill: z.string() })
const equipment = thing.extend({
  effect: z.string(),
  /** Shrinks penalties with this cause, or cancels them if it names no amount. */
  eases: z.object({ cause: z.string(), by: z.int().optional() }).optional(),
  /** Works only once taken, and is used up. */
  isDose: z.boolean().default(false),
  raises: words.default([]),
  protectsUpTo: z.int().optional(),
  burden: z.int().optional(),
})

export type Weapon = z.output<typeof weapon>
export type Equipment = z.output<typeof equipment>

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
    weapons: z.array(weapon),
    equipment: z.array(equipment),
    archetypes: z.array(thing.extend({ skills: words, story: z.string() })),
    skills: words,
    names: z.object({ first: words, second: words }),
  }),
  tablesData,
)

export const foes = catalogue(
  z.array(thing.extend({ kind: z.string(), size: z.int().optional(), sheet: sheetSchema })),
  foesData,
)

/** Sheets hold the catalogue's own spelling of anything that it lists. */
const among = <Thing extends { name: string }>(things: Thing[], names: string[]): Thing[] =>
  things.filter(({ name }) => names.includes(name))

export const thingNamed = (name: string): Weapon | Equipment | undefined =>
  entryNamed([...tables().weapons, ...tables().equipment], name)

export const equipmentOf = ({ sheet }: Actor): Equipment[] =>
  among(tables().equipment, sheet.possessions)

/** What can alter a roll now: everything carried, but doses only once taken. */
export const equipmentAtWork = ({ sheet }: Actor): Equipment[] =>
  tables().equipment.filter(({ name, isDose }) =>
    (isDose ? sheet.doses : sheet.possessions).includes(name),
  )

/** The most harmful first. Everyone has at least their bare hands, teeth or claws. */
export function weaponsOf({ sheet }: Actor): [Weapon, ...Weapon[]] {
  const name = sheet.harm < 0 ? 'bare hands' : 'own attack'
  const unarmed = { name, harm: sheet.harm, skill: 'Brawling', icon: 'fist' }
  const all: [Weapon, ...Weapon[]] = [unarmed, ...among(tables().weapons, sheet.possessions)]
  return all.sort((one, other) => other.harm - one.harm)
}
