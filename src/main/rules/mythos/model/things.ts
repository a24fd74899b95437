import { z } from 'zod'
import data from '@resources/mythos/things.json'
import type { Stat } from '@shared/blocks'
import { listed, numeral, signed } from '@shared/words'
import { DOLLARS } from '../../core/currency'
import { effectRules } from '../../core/effects'
import { labelled } from '../../core/entry-form'
import { goods } from '../../core/gear'
import type * as items from '../../core/item'

const weaponSchema = z.object({
  harm: labelled(z.int().min(-6).max(6).default(0), 'Harm', { signed: true }),
  skill: labelled(z.string().min(1).default('Brawling'), 'Skill'),
})

const eases = z.object({
  cause: labelled(
    z.enum(['darkness', 'locks', 'surgery', 'climbing', 'wound']).default('darkness'),
    'Eases',
  ),
  by: labelled(z.int().min(1).max(99).optional(), 'Eases by', {
    hint: 'Left empty, it cancels the penalty.',
  }),
})

const traits = {
  isDose: labelled(z.boolean().optional(), 'A dose', {
    hint: 'It works only once taken, for a scene, and is used up.',
  }),
  raises: labelled(z.array(z.string()).optional(), 'Raises', {
    hint: 'The Skills that it raises by 1.',
  }),
  protectsUpTo: labelled(z.int().min(-9).max(99).optional(), 'Protects up to Harm'),
  burden: labelled(z.int().min(-99).max(0).optional(), 'Burden', {
    hint: 'A penalty to run or climb.',
  }),
  weapon: labelled(weaponSchema.optional(), 'Weapon'),
  eases: labelled(eases.optional(), 'Shrinks a penalty'),
}

export type Item = items.Item<typeof traits, never>

export type Weapon = z.output<typeof weaponSchema> & { name: string }

const ANY_HARM = 99

function derived(thing: Item | items.ItemEntry<typeof traits>): Stat[] {
  const { weapon, eases, raises, protectsUpTo: most, burden, isDose } = thing
  const stats = [
    weapon && { label: 'Harm', text: `${signed(weapon.harm)}, ${weapon.skill}` },
    eases && { label: 'Eases', text: `${eases.cause}${eases.by ? ` by ${eases.by}` : ''}` },
    raises && { label: 'Raises', text: listed(raises) },
    most === undefined
      ? most
      : {
          label: 'Protects from',
          text: most < ANY_HARM ? `Harm ${numeral(most)} or less` : 'any Harm',
        },
    { label: '', text: burden ? `${signed(burden)} to run or climb` : '' },
    { label: '', text: isDose ? 'one dose lasts a scene' : '' },
  ]
  return stats.filter((stat) => stat !== undefined)
}

export const effects = effectRules({
  modifiable: [
    { value: 'rolls', label: 'Rolls', hint: 'One more modifier to choose from.' },
    { value: 'harm', label: 'Harm' },
    { value: 'cr', label: 'CR' },
  ],
  conditions: [
    { name: 'Drunk', changes: { rolls: -2, cr: -2 }, lasts: 'hours', span: 4 },
    { name: 'Exhausted', changes: { rolls: -2, cr: -2 } },
    { name: 'Prone', changes: { rolls: -4, cr: -4 }, lasts: 'fight' },
  ],
})

const OWN_WEAPON = /^((?:[^()]|\([^()]*\))+?)[ (]+harm ?([+−-]?[0-6])\)?$/i
const GUN = /gun|rifle|pistol|revolver|carbine/i

export const things = {
  ...goods({
    currency: DOLLARS,
    modifiable: effects.modifiable,
    usualWeight: 0,
    traits,
    derived,
    data: () => data,
  }),
  /** "Tommy gun (Harm +2)" is fired, by the sound of it. */
  respell: (entry: string): string =>
    entry.replace(
      OWN_WEAPON,
      (_, name: string, harm: string) =>
        `${name} (harm ${harm}${GUN.test(name) ? ', skill Firearms' : ''})`,
    ),
}
