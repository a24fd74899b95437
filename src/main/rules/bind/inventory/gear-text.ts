/** Gear as it is typed and exported: "3 torches, longsword, lute (weight 2), 52 cp". */
import { refuse } from '@shared/refusal'
import { folded, readNumber, signed } from '@shared/words'
import { entriesOf as split } from '../../core/list-text'
import { itemName, itemSchema, weightText } from '../model/item'
import type { Item } from '../model/item'
import { findItem } from './catalogue'
import { COINS } from './coins'
import type { Coins } from './coins'

export const MOST_OF_ONE_THING = 1_000_000

/** Splits a list at commas and semicolons, but not inside brackets. */
export const entriesOf = (text: string): string[] =>
  split(text, /[,;\n](?![^()]{0,200}\))/).filter((entry) => !/^(no|0|n\/a|unarmed)$/i.test(entry))

/** "2", "0.5" or "1/3". */
export function readWeight(text: string): number | undefined {
  const [top = '', bottom = '1'] = text.normalize('NFKC').split(/[/⁄]/)
  const weight = (readNumber(top) ?? NaN) / (readNumber(bottom) ?? NaN)
  return weight >= 0 && weight <= 10_000 ? weight : undefined
}

function applyNote(item: Item, note: string): boolean {
  const [, word = '', figure = ''] =
    /^(weight|attack|damage|dr|covering) ?(.+)$/.exec(folded(note)) ?? []
  const value = word === 'weight' ? readWeight(figure) : readNumber(figure)
  if (value === undefined) return false
  if (word === 'weight') item.weight = value
  else if (!Number.isInteger(value) || Math.abs(value) > 99) return false
  else if (word === 'dr' || word === 'covering')
    item.armour = { dr: 0, covering: 3, ...item.armour, [word]: value }
  else item.weapon = { attack: 0, damage: 0, ...item.weapon, [word]: value }
  return true
}

function countAndName(entry: string): [count: number, name: string] {
  const [, leading, rest] = /^(\d+) ?(?:[x×] | )(.+)$/i.exec(entry) ?? []
  const [, name, trailing] = /^(.+?) [x×] ?(\d+)$/i.exec(entry) ?? []
  const count = Number(leading ?? trailing ?? 1)
  if (count > MOST_OF_ONE_THING) refuse(`“${entry}” is more than a million of one thing.`)
  return [count, (rest ?? name ?? entry.replace(/^an? /i, '')).trim()]
}

/** Something off the list is known only if its numbers follow it in brackets. */
function readItem(name: string, count: number): Item | undefined {
  const whole = findItem(name, count)
  const [, stem, notes] = /^([^(]+)\((.*)\)$/.exec(name) ?? []
  if (whole || !stem?.trim() || !notes) return whole
  const item =
    findItem(stem, count) ?? itemSchema.parse({ name: stem.trim(), plural: stem.trim(), count })
  return notes.split(/[,;]/).every((note) => applyNote(item, note)) ? item : undefined
}

export interface ReadGear {
  items: Item[]
  coins: Coins
  unknown: string[]
}

export function readGear(text: string): ReadGear {
  const read: ReadGear = { items: [], coins: { cp: 0, sp: 0, gp: 0 }, unknown: [] }
  for (const entry of entriesOf(text)) {
    const [count, name] = countAndName(entry.replace(/^(\d+)([csg]p)$/i, '$1 $2'))
    if (count === 0) continue
    const coin = COINS.find((each) => each === folded(name))
    const item = coin ? undefined : readItem(name, count)
    if (coin) read.coins[coin] += count
    else if (item) read.items.push(item)
    else read.unknown.push(entry)
  }
  return read
}

const notesOn = ({ weight, weapon, armour }: Item): string[] => [
  `weight ${weightText(weight)}`,
  ...(weapon ? [`attack ${signed(weapon.attack)}`, `damage ${signed(weapon.damage)}`] : []),
  ...(armour ? [`DR ${armour.dr}`, `covering ${armour.covering}`] : []),
]

/** Gives only the numbers in which it differs from the list. */
function written(item: Item): string {
  const listedItem = findItem(item.name)
  const usual = listedItem ? notesOn(listedItem) : []
  const notes = notesOn(item).filter((note) => !usual.includes(note))
  return itemName(item, item.count) + (notes.length > 0 ? ` (${notes.join(', ')})` : '')
}

export const gearText = (items: Item[]): string => items.map(written).join(', ')
