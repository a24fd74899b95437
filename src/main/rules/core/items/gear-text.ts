/** Gear as it is typed and exported: "3 torches, longsword (attack +5), tin astrolabe, 52 cp". */
import { refuse } from '@shared/refusal'
import { folded, pluralOf, signed, singularOf } from '@shared/words'
import type { Catalogue } from '../content'
import { addCoins, readCoins } from '../currency'
import type { EntryField } from '../entry-form'
import { worded } from '../field-values'
import { itemName, MOST_OF_ONE_THING, unmasked } from '../item'
import type { Belongings, Item, ItemEntry } from '../item'
import { entriesOf } from '../list-text'
import type { Table } from '../table'
import type { GearRules } from '../table'

/** What it takes to read and write gear. The built-in bestiary has no table to ask. */
export interface Lexicon {
  gear: Pick<GearRules, 'currency' | 'items' | 'make' | 'respell' | 'fitted' | 'equip'>
  catalogue: Catalogue<ItemEntry>
}

export const lexiconOf = (table: Table): Lexicon => ({
  gear: table.ruleset.gear,
  catalogue: table.content(table.ruleset.gear.items),
})

/** Those that belong to the entry alone, and not to one stack. */
const OF_THE_ENTRY = ['notes', 'appearance', 'group']

export const stackFields = ({ items }: Pick<GearRules, 'items'>): EntryField[] =>
  items.form().filter(({ key }) => !OF_THE_ENTRY.includes(key))

const noteFields = (gear: Lexicon['gear']): EntryField[] =>
  stackFields(gear).filter(({ key }) => !['name', 'plural', 'icon'].includes(key))

/** Parts a list at commas and semicolons, but not inside brackets or a figure such as 1,000. */
export const gearEntries = (text: string): string[] =>
  entriesOf(text, /(?:[;\n]|(?<!\d),|,(?!\d{3}\b))(?![^()]{0,400}\))/).filter(
    (entry) => !/^(no|0|n\/a|nothing|unarmed)$/i.test(entry),
  )

const MEASURE = /^(ft|foot|feet|yards?|yds?|m|metres?|meters?|lbs?|inch|gauge)\b/i

export function countAndName(entry: string): [count: number, name: string] {
  const [, leading, rest = ''] = /^(\d+) ?(?:[x×] | )(.+)$/i.exec(entry) ?? []
  const [, name, trailing] = /^(.+?)(?: [x×] ?| \([x×]?(?=\d+\)))(\d+)\)?$/i.exec(entry) ?? []
  const isCounted = leading !== undefined && !MEASURE.test(rest)
  const count = Number((isCounted ? leading : trailing) ?? 1)
  if (count > MOST_OF_ONE_THING) refuse(`“${entry}” is more than a million of one thing.`)
  return [count, (isCounted ? rest : (name ?? entry.replace(/^an? /i, ''))).trim()]
}

function readNote(fields: EntryField[], note: string): [EntryField, string] | undefined {
  const plain = folded(note)
  const matches = fields.flatMap((field) =>
    [field.label, ...(field.aliases ?? [])].map(folded).flatMap((label) => {
      const isWhole = plain.startsWith(label) && !/\p{L}/u.test(plain.charAt(label.length))
      const value = note.slice(label.length).replace(/^:/, '').trim()
      const isFlag = field.input.kind === 'flag'
      const fits = isFlag ? /^(no|yes|)$/i.test(value) : value !== ''
      return isWhole && fits ? { field, label, value: value || 'yes' } : []
    }),
  )
  const [longest] = matches.sort((a, b) => b.label.length - a.label.length)
  return longest && [longest.field, longest.value === 'none' ? '' : longest.value]
}

function thingNamed({ gear, catalogue }: Lexicon, name: string, count: number): ItemEntry {
  const listed = catalogue.named(name)
  if (listed) return structuredClone(listed)
  const one = count > 1 ? singularOf(name) : name
  const plural = count > 1 && pluralOf(one) !== name ? name : undefined
  const { data, error } = gear.items.schema.safeParse({ name: one, plural })
  return data ?? refuse(`“${name.slice(0, 40)}…” cannot be a name: ${error.issues[0]?.message}.`)
}

/** Whatever is in brackets and is not one of its numbers is part of its name. */
function readItem(lexicon: Lexicon, entry: string): Item | undefined {
  const { gear, catalogue } = lexicon
  const [count, typed] = catalogue.named(entry) ? [1, entry] : countAndName(entry)
  if (count === 0) return undefined
  const spelt = catalogue.named(typed) ? '' : (gear.respell?.(typed) ?? typed)
  const [, stem = '', bracketed] = /^(.+?) ?\(([^()]+)\)$/.exec(spelt) ?? []
  const notes = bracketed?.split(/[,;]/).map((note) => readNote(noteFields(gear), note.trim()))
  if (!notes?.every((note) => note !== undefined))
    return gear.make(thingNamed(lexicon, typed, count), count)
  const thing = thingNamed(lexicon, stem, count)
  for (const [field, parts] of Map.groupBy(notes, ([field]) => field)) {
    const values = parts.map(([, value]) => value)
    field.write(thing, field.input.kind === 'text' ? values.join(', ') : (values.at(-1) ?? ''))
  }
  return gear.make(thing, count)
}

/** Puts back together a listed name with a comma in it, such as "Rope, hempen". */
function rejoined({ catalogue }: Lexicon, entries: string[]): string[] {
  const whole: string[] = []
  for (let at = 0; at < entries.length;) {
    const joined = (length: number): string => entries.slice(at, at + length).join(', ')
    const isListed = (name: string): boolean =>
      [name, countAndName(name)[1].replace(/ ?\([^()]*\)$/, '')].some((it) => catalogue.named(it))
    const length = [3, 2].find((it) => at + it <= entries.length && isListed(joined(it))) ?? 1
    whole.push(joined(length))
    at += length
  }
  return whole
}

/** Anything can be an item: a name is enough. */
export function readGear(lexicon: Lexicon, text: string): Belongings {
  const read: Belongings = { gear: [], coins: {} }
  for (const entry of rejoined(lexicon, gearEntries(text))) {
    const coins = readCoins(lexicon.gear.currency, entry)
    const item = coins ? undefined : readItem(lexicon, entry)
    if (coins) addCoins(read.coins, coins)
    if (item) read.gear.push(item)
  }
  return read
}

function noteOn(field: EntryField, thing: object): string[] {
  const value = field.read(thing)
  const label = field.label.replace(/^\p{Lu}(?=\p{Ll})/u, (initial) => initial.toLowerCase())
  if (value === undefined) return []
  if (typeof value === 'boolean') return [value ? label : `${label} no`]
  const isSigned = field.input.kind === 'number' && field.input.signed
  const text = isSigned ? signed(Number(value)) : worded(field, value) || 'none'
  return text.split(', ').map((part) => `${label} ${part}`)
}

/** How one item differs from others of its name, here or in a campaign that has changed nothing. */
export function notesOn({ gear, catalogue }: Lexicon, item: Item): string[] {
  const thing = unmasked(item)
  const plain = catalogue.original(thing.name) ?? gear.items.schema.parse({ name: thing.name })
  const usual = [plain, catalogue.called(thing.name) ?? plain].map((each) => structuredClone(each))
  const notes: string[] = []
  // Parts go last, since giving any of a part's numbers says that it has the part.
  for (const field of noteFields(gear).sort((a, b) => Number(!!a.isPart) - Number(!!b.isPart))) {
    const value = field.read(thing)
    const differs = (other: ItemEntry): boolean => (field.read(other) ?? field.usual) !== value
    if (value === undefined || !usual.some(differs)) continue
    notes.push(...noteOn(field, thing))
    for (const other of usual) field.write(other, value)
  }
  return notes
}

export function itemText(lexicon: Lexicon, item: Item): string {
  const notes = notesOn(lexicon, item)
  return itemName(unmasked(item), item.count) + (notes.length > 0 ? ` (${notes.join(', ')})` : '')
}

export const gearText = (lexicon: Lexicon, gear: readonly Item[]): string =>
  gear.map((item) => itemText(lexicon, item)).join(', ')

/** What a typed list of gear completes from. */
export const thingsToCarry = (table: Table): ItemEntry[] =>
  lexiconOf(table).catalogue.all.filter(({ isService }) => !isService)

export const allNamesOf = ({ name, aliases }: ItemEntry): string[] => [name, ...aliases]

export const gearNames = (table: Table): string[][] => thingsToCarry(table).map(allNamesOf)
