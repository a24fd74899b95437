/** A bestiary entry gives ranges and alternatives. An individual is one pick from each. */
import { z } from 'zod'
import { bookLexicon, fitOut } from '../../core/items/outfit'
import { changesSchema } from '../../core/modifiers'
import { skillOf } from '../character/bonus'
import { outfitting } from '../inventory/belongings'
import { ABILITY_NAMES } from '../model/abilities'
import type { Ability } from '../model/abilities'
import { currency } from '../model/item'
import { KNACK_NAMES } from '../model/knacks'
import { setSkill, sheetSchema } from '../model/sheet'
import type { Sheet } from '../model/sheet'
import { ATTRIBUTES, isAttribute } from '../model/traits'

/** "2", "1..3", or "1..3?" for something that only some of them have. */
const rangeSchema = z
  .string()
  .regex(/^-?\d+(\.\.-?\d+)?\??$/)
  .transform((text) => {
    const [min = 0, max = min] = text.replace('?', '').split('..').map(Number)
    return { min, max, isOptional: text.endsWith('?') }
  })

const optionSchema = z.object({
  /** A trait, a comparison, and a number or another trait. */
  if: z.tuple([z.string(), z.enum(['<', '=', '>']), z.union([z.int(), z.string()])]).optional(),
  gear: z.string().default(''),
  knack: z.enum(KNACK_NAMES).optional(),
  subject: z.string().default(''),
  abilities: z.partialRecord(z.enum(ABILITY_NAMES), z.int()).default({}),
  /** So many in a row from the list, beginning with one of its first `starts`. */
  mutations: z.int().default(0),
  starts: z.int().min(1).default(4),
  set: changesSchema.default({}),
  add: changesSchema.default({}),
})

export const entrySchema = z.object({
  name: z.string(),
  kind: z.string(),
  icon: z.string(),
  race: z.string().default(''),
  size: z.int().default(1),
  notes: z.string().default(''),
  /** Attributes and Skills. An Attribute left out is one that the creature lacks. */
  traits: z.record(z.string(), rangeSchema),
  /** Where the usual creature is not the middle of its range. */
  typical: changesSchema.default({}),
  abilities: z.partialRecord(z.enum(ABILITY_NAMES), rangeSchema).default({}),
  swarm: rangeSchema.optional(),
  fp: rangeSchema.optional(),
  purse: z.record(z.string(), rangeSchema).default({}),
  seasons: sheetSchema.shape.seasons,
  /** One is taken from each list: of those whose condition holds, or else of those with none. */
  choices: z.array(z.array(optionSchema)).default([]),
  /** What its carcass gives, besides meat. */
  harvest: z
    .object({
      sphere: z.string(),
      dice: z.string(),
      part: z.string(),
      onlyWhen: z.array(z.string()).optional(),
      leastDexterity: z.int().optional(),
      /** It gives this item, and so many of them make one Ingredient. */
      gathers: z.object({ item: z.string(), each: z.int() }).optional(),
    })
    .array()
    .default([]),
})

export type Entry = z.output<typeof entrySchema>
type Range = z.output<typeof rangeSchema>
type Option = z.output<typeof optionSchema>

export interface Picker {
  within(range: Range): number
  /** An index among so many. */
  among(count: number): number
}

const MUTATIONS: Ability[] = ['fangs', 'claws', 'venom', 'amphibious', 'tentacles', 'web', 'wings']

const traitOf = (sheet: Sheet, trait: string): number =>
  isAttribute(trait) ? sheet[trait] : skillOf(sheet, trait)

function setTrait(sheet: Sheet, trait: string, value: number): void {
  if (isAttribute(trait)) sheet[trait] = value
  else setSkill(sheet, trait, value)
}

function holds(sheet: Sheet, { if: condition }: Option): boolean {
  if (!condition) return false
  const [trait, comparison, other] = condition
  const lead = traitOf(sheet, trait) - (typeof other === 'number' ? other : traitOf(sheet, other))
  return comparison === '<=>'[Math.sign(lead) + 1]
}

function apply(sheet: Sheet, option: Option, picker: Picker): void {
  fitOut(bookLexicon(outfitting), sheet, option.gear)
  if (option.knack) sheet.talents.push({ name: option.knack, subject: option.subject })
  Object.assign(sheet.abilities, option.abilities)
  const first = option.mutations > 0 ? picker.among(option.starts) : 0
  for (const mutation of MUTATIONS.slice(first, first + option.mutations))
    sheet.abilities[mutation] ??= 0
  for (const [trait, value] of Object.entries(option.set)) setTrait(sheet, trait, value)
  for (const [trait, value] of Object.entries(option.add))
    setTrait(sheet, trait, traitOf(sheet, trait) + value)
}

export function individual(entry: Entry, picker: Picker, fixed: Entry['typical'] = {}): Sheet {
  const sheet = sheetSchema.parse({
    race: entry.race,
    lacks: ATTRIBUTES.filter((attribute) => !entry.traits[attribute]),
    swarm: entry.swarm && picker.within(entry.swarm),
    seasons: entry.seasons,
  })
  for (const [trait, range] of Object.entries(entry.traits)) {
    setTrait(sheet, trait, fixed[trait] ?? picker.within(range))
  }
  for (const name of ABILITY_NAMES) {
    const range = entry.abilities[name]
    if (range) sheet.abilities[name] = picker.within(range)
  }
  for (const { key: coin } of currency.coins) {
    const range = entry.purse[coin]
    if (range) sheet.coins[coin] = picker.within(range)
  }
  if (entry.fp) sheet.adjust.fp = Math.max(0, picker.within(entry.fp) + sheet.charisma)
  for (const options of entry.choices) {
    const fitting = options.filter((option) => holds(sheet, option))
    const open = fitting.length > 0 ? fitting : options.filter((option) => !option.if)
    const option = open.length > 0 ? open[picker.among(open.length)] : undefined
    if (option) apply(sheet, option, picker)
  }
  return sheet
}
