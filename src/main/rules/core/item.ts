/**
 * An entry says what a kind of thing is. An item is a stack of identical ones, and keeps its own
 * copy of the numbers: one sword can differ from the rest, and a fight looks nothing up.
 */
import { z } from 'zod'
import { refuse } from '@shared/refusal'
import { count, pluralOf, readNumber } from '@shared/words'
import { entryShape, nameSchema } from './content'
import { priceText, readPrice } from './currency'
import type { Currency, Purse } from './currency'
import { labelled } from './entry-form'
import { changesField, changesSchema } from './modifiers'
import type { Modifiable } from './modifiers'

export const MOST_OF_ONE_THING = 1_000_000

/** Where an item is when it is neither worn nor held. */
export const CARRIED = 'carried'

/** Thirds are stored as decimals, so a hair's breadth is forgiven. */
export const SLACK = 1e-6

/** "2", "1/3". */
export function weightText(weight: number): string {
  const share = Math.round(1 / weight)
  const isShare = weight < 1 && Math.abs(share * weight - 1) < SLACK
  return isShare ? `1/${share}` : `${Number(weight.toFixed(3))}`
}

/** "2", "0.5", "1/3" or "4 lb". */
export function readWeight(text: string): number {
  const figure = text.normalize('NFKC').replace(/\s*(lbs?\.?|pounds?|kg|slots?)$/i, '')
  const [top = '', bottom = '1'] = figure.split(/[/⁄]/)
  const weight = (readNumber(top) ?? NaN) / (readNumber(bottom) ?? NaN)
  if (weight >= 0 && weight <= 100_000) return weight
  return refuse(`A weight is a number or a fraction, not “${text}”.`)
}

export interface ItemBasis {
  currency: Currency
  modifiable: Modifiable
  /** Of a thing known only by its name. */
  usualWeight: number
}

const priceSchema = (currency: Currency): z.ZodOptional<z.ZodInt> =>
  labelled(z.int().min(0).optional(), 'Price', {
    aliases: ['Cost', 'Value', 'Worth'],
    placeholder: priceText(currency, 250),
    text: {
      write: (price = 0) => priceText(currency, price),
      read: (it) => readPrice(currency, it),
    },
  })

const thingShape = ({ currency, modifiable, usualWeight }: ItemBasis) => ({
  name: nameSchema,
  plural: labelled(z.string().optional(), 'Plural'),
  icon: labelled(z.string().default('swap-bag'), 'Icon'),
  weight: labelled(z.number().min(0).default(usualWeight), 'Weight', {
    aliases: ['Wt', 'Pounds', 'Lb', 'Slots'],
    hint: 'Of one, as a number or a fraction.',
    text: { write: weightText, read: readWeight },
  }),
  price: priceSchema(currency),
  uses: labelled(z.int().min(1).max(9999).optional(), 'Uses', {
    aliases: ['Charges', 'Doses'],
    hint: 'How often one can be used before it is gone, if more than once.',
  }),
  changes: changesField(changesSchema.optional(), modifiable, 'While carried'),
})

const SECRET = 'Until it is identified'

const listingShape = {
  guise: labelled(z.string().trim().default(''), 'Looks like', {
    group: SECRET,
    aliases: ['Unidentified name', 'Public name'],
    placeholder: 'cloudy vial',
    hint: 'The name that players know it by. Leave it empty if there is no secret.',
  }),
  appearance: labelled(z.string().default(''), 'What players see', {
    group: SECRET,
    aliases: ['Appearance'],
    long: true,
  }),
  group: labelled(z.string().default(''), 'Category', { aliases: ['Kind', 'Type', 'Group'] }),
  /** How many are usually bought at once. */
  lot: z.int().min(1).optional(),
  /** Paid for, but nothing to carry. */
  isService: z.boolean().optional(),
}

const stackShape = {
  count: z.int().min(1).default(1),
  /** Where one of the stack is, in the ruleset's words. The rest are carried. */
  place: z.string().default(CARRIED),
  /** Uses gone from one of the stack. */
  used: z.int().min(0).optional(),
  /** Set until it is identified. Its `name` is always the one that players know. */
  trueName: z.string().optional(),
}

type Thing = ReturnType<typeof thingShape>
type Shaped<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>

export type ItemEntry<Traits extends z.ZodRawShape = Record<never, never>> = Shaped<
  Omit<typeof entryShape, 'name'> & Thing & typeof listingShape & Traits
>

/** One with `state` of its own, such as the rounds in a gun, never stacks. */
export type Item<Traits extends z.ZodRawShape = Record<never, never>, State = unknown> = Shaped<
  Thing & typeof stackShape & Traits
> & { state?: State }

/** What a character or a hoard has. */
export interface Belongings<Of extends Item = Item> {
  gear: Of[]
  coins: Purse
}

export function itemSchemas(
  basis: ItemBasis,
  traits: z.ZodRawShape,
  state: z.ZodType,
): { entry: z.ZodObject; item: z.ZodObject } {
  const thing = { ...thingShape(basis), ...traits }
  return {
    entry: z.object({ ...entryShape, ...thing, ...listingShape }),
    item: z.object({ ...thing, ...stackShape, state: state.optional() }),
  }
}

type Named = Pick<Item, 'name' | 'plural' | 'trueName'>

/** "longsword", "3 torches", as the players know it. */
export const itemName = ({ name, plural, trueName }: Named, amount: number): string =>
  amount === 1 ? name : count(amount, name, (trueName ? undefined : plural) ?? pluralOf(name))

export const realName = ({ name, trueName }: Named): string => trueName ?? name

/** An item as its entry would put it: under its real name, with any guise beside it. */
export const unmasked = <Of extends Named>({ trueName, ...item }: Of): Of & { guise: string } =>
  ({ ...item, name: trueName ?? item.name, guise: trueName ? item.name : '' }) as Of & {
    guise: string
  }

export const masked = <Of extends { name: string; guise: string }>(thing: Of): Of & Named =>
  thing.guise ? { ...thing, name: thing.guise, trueName: thing.name } : thing
