import { z } from 'zod'
import data from '@resources/boothill/goods.json'
import type { Stat } from '@shared/blocks'
import { refuse } from '@shared/refusal'
import { signed } from '@shared/words'
import { DOLLARS } from '../../core/currency'
import { effectRules } from '../../core/effects'
import { amountSchema, bonusSchema, labelled } from '../../core/entry-form'
import { goods } from '../../core/gear'
import { weightText } from '../../core/item'
import type * as items from '../../core/item'

type Four<Value> = [Value, Value, Value, Value]

/** One value for each range, typed as "4/10/20/40". */
function byRange<Value extends number | string>(
  label: string,
  each: z.ZodType<Value>,
  usual: Four<Value>,
  hint: string,
): z.ZodType<Four<Value>> {
  const schema = z.tuple([each, each, each, each])
  const read = (text: string): Four<Value> =>
    schema.safeParse(
      text.split(/[\s/]+/).map((part) => (typeof usual[0] === 'number' ? Number(part) : part)),
    ).data ?? refuse(`${label} are four values, as in “${usual.join('/')}”.`)
  return labelled(schema.default(usual), label, {
    hint,
    text: { write: (all) => all.join('/'), read },
  })
}

const spaces = z.int().min(0).max(9999)
const ONE_WOUND = '1111111111'

const scatter = z.object({
  bonus: bonusSchema('To hit', 10),
  wounds: byRange(
    'Wounds',
    z.string().regex(/^\d{10}$/),
    [ONE_WOUND, ONE_WOUND, ONE_WOUND, ONE_WOUND],
    'For each range, a digit for each face of a d10.',
  ),
  spread: byRange('Spreads', spaces, [0, 1, 3, 3], 'Spaces across, at each range.'),
})

export const AMMUNITION = { cartridges: 'cartridge', shells: 'shell', arrows: 'arrow' }

const weaponSchema = z.object({
  ranges: byRange('Ranges', spaces, [4, 10, 20, 40], 'The far end of each range, in spaces.'),
  shots: labelled(z.int().min(1).max(99).default(1), 'Shots', { hint: 'In a turn.' }),
  reloads: amountSchema('Reloads', 1, 'Rounds loaded in a turn.'),
  holds: labelled(z.int().min(1).max(999).default(1), 'Holds'),
  speed: bonusSchema('Speed'),
  ammunition: labelled(z.enum(['cartridges', 'shells', 'arrows']).optional(), 'Ammunition', {
    hint: 'Cartridges, shells or arrows. With none, it is itself thrown.',
  }),
  isBlade: labelled(z.boolean().optional(), 'Blade'),
  scatter: labelled(scatter.optional(), 'Scatter'),
})

const traits = { weapon: labelled(weaponSchema.optional(), 'Weapon') }
const loading = z.object({ loaded: z.int().min(0) })

export type Item = items.Item<typeof traits, z.output<typeof loading>>

/** A weapon that someone has. The first among their gear is the one in hand. */
export type Carried = Item & Required<Pick<Item, 'weapon' | 'state'>>

export type Weapon = Carried['weapon'] & { name: string }

export const weaponsOf = ({ gear }: { gear: Item[] }): Carried[] =>
  gear.filter((item): item is Carried => item.weapon !== undefined)

export const weaponOf = ({ name, weapon }: Carried): Weapon => ({ name, ...weapon })

export function loadInWords({ weapon: { ammunition, holds }, state: { loaded } }: Carried): string {
  if (ammunition) return `${loaded} of ${holds} loaded`
  return loaded > 0 ? 'ready' : 'thrown'
}

function derived(thing: Item | items.ItemEntry<typeof traits>): Stat[] {
  const { weapon } = thing
  if (!weapon) return []
  const state = 'state' in thing && thing.state
  return [
    { label: '', text: state ? loadInWords({ ...thing, weapon, state }) : '' },
    { label: 'Ranges', text: weapon.ranges.join('/') },
    { label: 'Shots', text: `${weapon.shots}` },
    { label: 'Speed', text: signed(weapon.speed) },
  ]
}

export const effects = effectRules({
  modifiable: [
    { value: 'hit', label: 'Hit' },
    { value: 'firstShot', label: 'First shot' },
    { value: 'brawl', label: 'Brawling' },
    { value: 'feats', label: 'Feats' },
  ],
  conditions: [
    { name: 'Drunk', changes: { hit: -10, firstShot: -5, brawl: -1 }, lasts: 'hours', span: 4 },
    { name: 'Dazzled', changes: { hit: -20 }, lasts: 'rounds', span: 2 },
  ],
})

export const outfitting = {
  ...goods({
    currency: DOLLARS,
    modifiable: effects.modifiable,
    usualWeight: 0,
    traits,
    derived,
    state: { schema: loading, of: ({ weapon }) => weapon && { loaded: weapon.holds } },
    data: () => data,
    weighs: (pounds, count) => ({
      label: '',
      text: pounds ? `${weightText(pounds * count)} lb` : '',
    }),
  }),
  respell: (entry: string): string =>
    entry.replace(/ \(?(\d{1,5}(?:\.\d+)?) ?(?:lbs?|pounds?)\)?$/i, ' (weight $1)'),
}
