import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { sideOf } from '@shared/characters'
import { capitalised } from '@shared/words'
import { changesTo } from '../../core/common-sheet'
import { coinCount, coinsText } from '../../core/currency'
import { itemName } from '../../core/item'
import type { Belongings } from '../../core/item'
import { hasAbility } from '../model/abilities'
import type { Character, Table } from '../model/game'
import { HAND_LIMITS, MONSTERS_FEEL_WEIGHT } from '../model/house-rules'
import { currency, isHeld, stackWeight, tinyWeight } from '../model/item'
import type { Item } from '../model/item'
import type { Sheet } from '../model/sheet'
import { allEp, hp, maxHp } from './pools'

/** Something that fills HP slots. Without an icon it is EP. */
export interface Burden extends Term {
  icon?: string
}

export const tentaclesOf = ({ strength, dexterity }: Sheet): number =>
  Math.max(2, 2 + strength + dexterity)

function featureWeight(sheet: Sheet): number {
  const { hide = 0, wings, web, tentacles } = sheet.abilities
  const bulk = Math.max(0, sheet.strength)
  return (
    hide +
    (wings === undefined ? 0 : bulk) +
    (web === undefined ? 0 : bulk) +
    (tentacles === undefined ? 0 : Math.ceil(tentaclesOf(sheet) / 2))
  )
}

export function gearWeight({ gear, coins }: Belongings): number {
  let weight = tinyWeight(coinCount(coins))
  for (const item of gear) weight += stackWeight(item)
  return weight
}

const feelsGear = (sheet: Sheet): boolean => !hasAbility(sheet, 'undead')

/** Spells may add Weight, lift it, or numb EP. */
function enchantment(sheet: Sheet): number {
  const numbed = Math.min(allEp(sheet), total(changesTo(sheet, 'numbness')))
  return total(changesTo(sheet, 'load')) - numbed
}

export const load = (sheet: Sheet): number =>
  Math.max(
    0,
    featureWeight(sheet) +
      (feelsGear(sheet) ? gearWeight(sheet) : 0) +
      allEp(sheet) +
      enchantment(sheet),
  )

/** What makes up the load, in the order that it fills the slots. */
export function burdens(sheet: Sheet): Burden[] {
  const rank = (item: Item): number => (item.place === 'worn' ? 0 : isHeld(item) ? 1 : 2)
  const items = sheet.gear
    .toSorted((a, b) => rank(a) - rank(b))
    .map((item) => ({
      source: capitalised(itemName(item, item.count)),
      value: stackWeight(item),
      icon: item.icon,
    }))
  const { coins } = sheet
  const purse = {
    source: coinsText(currency, coins),
    value: tinyWeight(coinCount(coins)),
    icon: 'two-coins',
  }
  return [
    { source: 'Natural features', value: featureWeight(sheet), icon: 'animal-hide' },
    ...(feelsGear(sheet) ? [...items, purse] : []),
    { source: 'EP', value: sheet.ep },
    { source: 'Poison EP', value: sheet.poisonEp },
    { source: 'Disease EP', value: sheet.diseaseEp },
    { source: 'Effects', value: enchantment(sheet), icon: 'weight' },
  ].filter(({ value }) => value !== 0)
}

const feelsWeight = (table: Table, who: Character): boolean =>
  !who.sheet.ignoresWeight &&
  who.sheet.swarm === 0 &&
  (sideOf(who) === 'party' || table.houseRule(MONSTERS_FEEL_WEIGHT))

/** To every Attribute: −1 for each time that the load fills their current HP. */
export function penalty(table: Table, who: Character): number {
  const health = hp(who.sheet)
  if (health <= 0 || !feelsWeight(table, who)) return 0
  const leverage = total(changesTo(who.sheet, 'haul'))
  return 0 - Math.floor(load(who.sheet) / (health + leverage))
}

/** Nothing can be dragged, and nobody should be marching, at a worse penalty than this. */
export const WORST_BEARABLE = -4

/** What it takes to lift them, or to fit them through a tunnel. */
export const bodyWeight = (sheet: Sheet): number => 3 * maxHp(sheet) + gearWeight(sheet)

/** AP lost each round to what they hold. */
export function handLimits(table: Table, who: Character): Term[] {
  if (!feelsWeight(table, who) || !feelsGear(who.sheet)) return []
  const health = table.houseRule(HAND_LIMITS) === 'current' ? hp(who.sheet) : maxHp(who.sheet)
  let inArms = 0
  let inOneHand = 0
  for (const item of who.sheet.gear) {
    if (isHeld(item)) inArms += item.weight
    if (item.place === 'hand') inOneHand = Math.max(inOneHand, item.weight)
  }
  const terms: Term[] = []
  if (inArms > health / 2) terms.push({ source: 'Too much in the arms', value: -1 })
  if (inOneHand > health / 4) terms.push({ source: 'Too much in one hand', value: -1 })
  return terms
}
