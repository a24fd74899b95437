/** All that a ruleset says about things: their fields, its money, and its idea of load. */
import { z } from 'zod'
import type { Stat } from '@shared/blocks'
import { count } from '@shared/words'
import { following } from './alike'
import { contentKind, entryShape, gist } from './content'
import type { ContentKind } from './content'
import { priceText, purseSchema } from './currency'
import type { Currency } from './currency'
import { labelled } from './entry-form'
import { itemSchemas, masked, realName, unmasked, weightText } from './item'
import type { Belongings, Item, ItemBasis, ItemEntry } from './item'
import { isOpenGround } from './location'
import { changesText } from './modifiers'
import type { Collection } from './records'

const refSchema = z.object({ kind: z.string(), id: z.string() })

const hoardShape = {
  id: z.string(),
  /** Empty for things that lie loose. */
  name: z.string().default(''),
  notes: z.string().default(''),
  /** The room, map or place that it is in. */
  at: refSchema.nullable().default(null),
  /** It goes where the party goes, as their stash or their cart does. */
  isParty: z.boolean().default(false),
  /** The most weight that it holds. */
  limit: z.int().min(1).nullable().default(null),
}

export type Hoard = z.output<z.ZodObject<typeof hoardShape>> & Belongings

const shopSchema = z.object({
  ...entryShape,
  /** The place that it is in. Without one, it is open wherever the party is. */
  at: refSchema.nullable().default(null),
  markup: labelled(z.int().min(-100).max(1000).default(0), 'Markup, per cent', { signed: true }),
  sellsOwn: labelled(z.boolean().default(false), 'Also sells your own items that have a price'),
  /** With no price, the item's own. With no count, there is always another. */
  stock: z
    .array(
      z.object({
        name: z.string(),
        price: z.int().min(0).optional(),
        count: z.int().min(0).optional(),
      }),
    )
    .default([]),
})

export type Shop = z.output<typeof shopSchema>

/** The records and schemas of one game's things. */
export interface Goods<Of extends Item = Item, Listed extends ItemEntry = ItemEntry> {
  currency: Currency
  items: ContentKind<Listed, Belongings<Of>>
  shops: ContentKind<Shop>
  hoards: Collection<Hoard>
  itemSchema: z.ZodType<Of>
  /** For the sheet's schema. */
  shape: { gear: z.ZodDefault<z.ZodArray<z.ZodType<Of>>>; coins: ReturnType<typeof purseSchema> }
  /** A new stack, from an entry or from an item that is unmasked. */
  make(thing: Pick<ItemEntry, 'name' | 'guise'>, count?: number): Of
  /** Of one thing, or of a stack. */
  statsOf(thing: Listed | Of, count?: number): Stat[]
}

interface Declared<Traits extends z.ZodRawShape, State> extends ItemBasis {
  /** The game's own fields, labelled. */
  traits: Traits
  /** What one item remembers, such as how it is loaded, and how a new one starts. */
  state?: { schema: z.ZodType<State>; of(item: Item<Traits, State>): State | undefined }
  /** Entries, as in `resources/`. */
  data(): readonly unknown[]
  /** Left out, one shop sells all that has a price. */
  shops?(): z.input<typeof shopSchema>[]
  /** How a stack's weight is shown. Left out, it is a plain number. */
  weighs?(weight: number, count: number): Stat
  /** The game's own numbers for a thing. */
  derived(thing: ItemEntry<Traits> | Item<Traits, State>): Stat[]
}

function shopsKind(data: () => readonly unknown[]): ContentKind<Shop> {
  return contentKind<Shop>({
    kind: 'shop',
    noun: 'shop',
    heading: 'Shops',
    icon: 'shop',
    schema: shopSchema,
    data,
    refs: [{ at: 'at', onDelete: 'clear' }],
    derived: ({ stock }) => [{ label: '', text: count(stock.length, 'line') }],
  })
}

export function goods<Traits extends z.ZodRawShape, State = never>(
  declared: Declared<Traits, State>,
): Goods<Item<Traits, State> & Item, ItemEntry<Traits> & ItemEntry> {
  type Of = Item<Traits, State> & Item
  type Listed = ItemEntry<Traits> & ItemEntry
  const { currency, modifiable, state, weighs } = declared
  const schemas = itemSchemas(declared, declared.traits, state?.schema ?? z.never())
  const itemSchema = schemas.item as unknown as z.ZodType<Of>
  const shape = { gear: z.array(itemSchema).default([]), coins: purseSchema(currency) }

  function make(thing: Pick<ItemEntry, 'name' | 'guise'>, amount?: number): Of {
    const item = itemSchema.parse({ ...masked(thing), ...(amount && { count: amount }) })
    const fresh = state?.of(item)
    return fresh === undefined ? item : { ...item, state: item.state ?? fresh }
  }

  function statsOf(thing: Listed | Of, amount = 1): Stat[] {
    const { weight, price, uses, changes }: ItemEntry | Item = thing
    const left = uses && uses - (('used' in thing && Number(thing.used ?? 0)) || 0)
    const plainWeight = { label: 'Weight', text: weight ? weightText(weight * amount) : '' }
    return [
      weighs?.(weight, amount) ?? plainWeight,
      ...declared.derived(thing),
      { label: '', text: changesText(modifiable, changes) },
      { label: 'Uses', text: !uses ? '' : 'count' in thing ? `${left} of ${uses}` : `${uses}` },
      {
        label: 'Worth',
        text: price ? `${priceText(currency, price)}${amount > 1 ? ' each' : ''}` : '',
      },
    ].filter(({ text }) => text !== '')
  }

  const items = contentKind<Listed, Belongings<Of>>({
    kind: 'item',
    noun: 'item',
    heading: 'Items',
    icon: 'swap-bag',
    data: declared.data,
    schema: schemas.entry as z.ZodObject & z.ZodType<Listed>,
    prose: ['notes', 'appearance'],
    words: ['guise', 'group'],
    derived: statsOf,
    follow({ gear }, before, after) {
      gear.forEach((item, place) => {
        if (!after || gist(realName(item)) !== gist(before.name)) return
        const [was, is] = [before, after].map((entry) => ({ ...unmasked(make(entry)), state: 0 }))
        gear[place] = make({ ...following(unmasked(item), was, is), name: after.name })
      })
    },
  })
  const generalStore = () => {
    const stock = items.builtIn().filter(({ price }) => price)
    return [{ name: 'General store', sellsOwn: true, stock: stock.map(({ name }) => ({ name })) }]
  }
  const hoards: Collection<Hoard> = {
    kind: 'hoard',
    noun: 'hoard',
    title: 'name',
    prose: ['notes'],
    words: ['gear.*.name'],
    schema: z.object({ ...hoardShape, ...shape }),
    refs: [{ at: 'at', onDelete: 'clear' }],
    keys: ['isParty'],
    // What lies loose by the road was dropped there.
    prepared: (hoard) =>
      hoard.isParty || (hoard.at ? isOpenGround(hoard.at) : hoard.name === '') ? undefined : hoard,
  }
  const shops = shopsKind(declared.shops ?? generalStore)
  return { currency, items, shops, hoards, itemSchema, shape, make, statsOf }
}

export interface Load {
  carried: number
  /** What they can carry before it tells. */
  limit: number
  /** How it tells, to follow "is now": "at −1", "laden". */
  hindrance?: string
  /** It is more than they can move under. */
  isTooMuch?: boolean
  /** What it adds to their rolls, in a game that counts it so. */
  penalty?: number
}

export interface Payment {
  amount: number
  /** What it was for, in the GM's words or the ware's. */
  reason: string
  bought?: { entry: ItemEntry; listed: number }
}
