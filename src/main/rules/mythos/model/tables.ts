import { z } from 'zod'
import foesData from '@resources/mythos/foes.json'
import tablesData from '@resources/mythos/tables.json'
import { readNumber } from '@shared/words'
import { catalogue } from '../../core/catalogue'
import { entriesOf, entryNamed } from '../../core/list-text'
import { sheetSchema } from './game'
import type { Character } from './game'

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

const OWN_WEAPON = /^(.+?)[ (]+harm ?([+−-]?[0-6])\)?$/i

/** A listed weapon, or one of the Moderator's own: "tommy gun (Harm +2)". */
export function asWeapon(possession: string): Weapon | undefined {
  const listed = tables().weapons.find(({ name }) => name === possession)
  const [, name, harm = ''] = (listed ? null : OWN_WEAPON.exec(possession)) ?? []
  if (!name) return listed
  const isGun = /gun|rifle|pistol|revolver|carbine/i.test(name)
  const [skill, icon] = isGun ? ['Firearms', 'colt-m1911'] : ['Brawling', 'crossed-swords']
  return { name, harm: readNumber(harm) ?? 0, skill, icon }
}

/** Sheets hold the catalogue's own spelling of anything that it lists. */
export const readPossessions = (text: string): string[] =>
  entriesOf(text).map(
    (entry) => entryNamed([...tables().weapons, ...tables().equipment], entry)?.name ?? entry,
  )

export const equipmentOf = ({ sheet }: Character): Equipment[] =>
  tables().equipment.filter(({ name }) => sheet.possessions.includes(name))

/** What can alter a roll now: everything carried, but doses only once taken. */
export const equipmentAtWork = ({ sheet }: Character): Equipment[] =>
  tables().equipment.filter(({ name, isDose }) =>
    (isDose ? sheet.doses : sheet.possessions).includes(name),
  )

/** The most harmful first. Everyone has at least their bare hands, teeth or claws. */
export function weaponsOf({ sheet }: Character): [Weapon, ...Weapon[]] {
  const name = sheet.harm < 0 ? 'bare hands' : 'own attack'
  const unarmed = { name, harm: sheet.harm, skill: 'Brawling', icon: 'fist' }
  const carried = [...new Set(sheet.possessions)].flatMap((each) => asWeapon(each) ?? [])
  const all: [Weapon, ...Weapon[]] = [unarmed, ...carried]
  return all.sort((one, other) => other.harm - one.harm)
}
