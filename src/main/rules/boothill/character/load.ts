import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { capitalised } from '@shared/words'
import { itemName } from '../../core/item'
import type { Sheet, Table } from '../model/game'
import { poundsPerStrength } from '../model/house-rules'
import { currentStrength } from './strength'

export const hasHorse = ({ gear }: Sheet): boolean =>
  gear.some(({ name }) => /\b(horse|pony|mule)$/i.test(name))

/** A saddle is on their own back only when they have nothing to put it on. */
export const loadTerms = (sheet: Sheet): Term[] =>
  sheet.gear
    .filter(({ name, weight }) => weight > 0 && !(name === 'saddle' && hasHorse(sheet)))
    .map((item) => ({
      source: capitalised(itemName(item, item.count)),
      value: item.weight * item.count,
    }))

export interface Load {
  pounds: number
  /** The most that slows them not at all, and the most that they can move with. */
  free: number
  greatest: number
  burden?: 'laden' | 'overloaded'
}

export function loadOf(table: Table, sheet: Sheet): Load {
  const exact = total(loadTerms(sheet))
  const pounds = Math.round(exact * 100) / 100
  const free = currentStrength(sheet) * table.houseRule(poundsPerStrength)
  const greatest = 2 * free
  const burden = pounds > greatest ? 'overloaded' : pounds > free ? 'laden' : undefined
  return { pounds, free, greatest, burden }
}
