/** The names and functions that every game's formulas have. */
import { sideOf } from '@shared/characters'
import type { Term } from '@shared/explained'
import { capitalised, folded, readNumber, signed } from '@shared/words'
import { SECONDS_AN_HOUR } from '../../core/calendar/calendar'
import { isPc } from '../../core/character'
import type { Character } from '../../core/character'
import { isUnder } from '../../core/conditions/lasting'
import { coinCount, worthOf } from '../../core/currency'
import { fighters } from '../../core/table'
import { numberOf, traitOf } from './game'
import type { Formula, Scope, Value } from './game'
import { usesLeft } from './supplies'

const alliesOf = ({ table, who }: Scope): Character[] =>
  fighters(table).filter((each) => sideOf(each) === sideOf(who))

export const NAMES: Record<string, (scope: Scope) => Value> = {
  name: ({ who }) => who.name,
  pc: ({ who }) => isPc(who),
  foe: ({ who }) => sideOf(who) === 'foes',
  down: ({ table, who }) => table.ruleset.incapacity(table, who) ?? false,
  fighting: ({ table }) => table.fight !== null,
  round: ({ table }) => table.fight?.round ?? 0,
  side: (scope) => alliesOf(scope).length,
  fallen: (scope) =>
    alliesOf(scope).filter((each) =>
      scope.table.ruleset.incapacity(scope.table, each as Scope['who']),
    ).length,
  clock: ({ table }) => table.now / SECONDS_AN_HOUR,
  coins: ({ who }) => coinCount(who.sheet.coins),
}

/** The names and functions that look no further than a character's own sheet. */
export const ARE_OWN = new Set([
  ...['name', 'pc', 'foe', 'down', 'coins', 'has', 'carried', 'purse', 'supply'],
  ...['min', 'max', 'floor', 'ceil', 'abs', 'signed', 'lists', 'bonusIn'],
])

type Get = Formula['get']

export type BuiltIn = {
  /** The fewest and most values that it is given. */
  takes: [number, number]
  /** What its values must name, where they are written out. */
  of?: 'condition' | 'item field' | 'coin'
  terms?(values: Value[], scope: Scope): Term[]
} & ({ get(values: Value[], scope: Scope): Value } | { fold(soFar: Get, next: Get): Get })

const ofOne = (work: (value: number) => Value): BuiltIn => ({
  takes: [1, 1],
  get: ([value]) => work(numberOf(value)),
})

const wordsIn = (text: string): string => ` ${text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ')} `

/** Whether some part of a list, between semicolons, has the word and not the exception. */
function lists([text = '', word = '', exception = '']: Value[]): boolean {
  if (!text || !word) return false
  return String(text)
    .split(';')
    .map(wordsIn)
    .some(
      (part) =>
        part.includes(wordsIn(String(word))) &&
        !(exception && part.includes(wordsIn(String(exception)))),
    )
}

/** The number beside a name, or its first letters, in "Dex +4, Con +9". */
function bonusIn([text = '', name = '', otherwise = 0]: Value[]): Value {
  for (const [, word = '', figure = ''] of String(text).matchAll(
    /(\p{L}[\p{L} ]{2,40}?):? ?([+−–-]? ?\d+)/gu,
  )) {
    if (folded(String(name)).startsWith(folded(word))) return readNumber(figure) ?? otherwise
  }
  return otherwise
}

const carried = ([key]: Value[], { who }: Scope): Term[] =>
  who.sheet.gear.flatMap((item) => {
    const value = numberOf(traitOf(item, String(key))) * item.count
    return value ? { source: capitalised(item.name), value } : []
  })

export const FUNCTIONS: Record<string, BuiltIn> = {
  min: {
    takes: [2, 20],
    fold: (a, b) => (scope) => Math.min(numberOf(a(scope)), numberOf(b(scope))),
  },
  max: {
    takes: [2, 20],
    fold: (a, b) => (scope) => Math.max(numberOf(a(scope)), numberOf(b(scope))),
  },
  floor: ofOne(Math.floor),
  ceil: ofOne(Math.ceil),
  abs: ofOne(Math.abs),
  signed: ofOne((value) => (value === 0 ? '+0' : signed(value))),
  lists: { takes: [2, 3], get: lists },
  bonusIn: { takes: [2, 3], get: bonusIn },
  has: {
    takes: [1, 20],
    of: 'condition',
    get: (names, { who }) =>
      who.sheet.effects.length > 0 && names.some((name) => isUnder(who.sheet, String(name))),
  },
  carried: {
    takes: [1, 1],
    of: 'item field',
    get([key], { who }) {
      let sum = 0
      for (const item of who.sheet.gear) sum += numberOf(traitOf(item, String(key))) * item.count
      return sum
    },
    terms: carried,
  },
  purse: {
    takes: [1, 1],
    of: 'coin',
    get([key], { table, who }) {
      const { currency } = table.ruleset.gear
      const each = worthOf(currency, { [String(key)]: 1 })
      return each && Math.floor(worthOf(currency, who.sheet.coins) / each)
    },
  },
  inDark: { takes: [0, 0], get: (_, { table, who }) => table.board?.isInDark(who.id) ?? false },
  coverOfTarget: {
    takes: [0, 0],
    get: (_, { table, who, target }) =>
      (target && table.board?.cover(who.id, target.id)?.kind) ?? '',
  },
  supply: { takes: [1, 1], get: ([name], { who }) => usesLeft(who.sheet, String(name)) },
  tagged: {
    takes: [1, 1],
    get: ([tag], { tags }) => tags?.includes(String(tag).toLowerCase()) ?? false,
  },
  showing: {
    takes: [1, 20],
    get: (wanted, { faces = [] }) => faces.filter((face) => wanted.includes(face)).length,
  },
}
