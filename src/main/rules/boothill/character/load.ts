import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { capitalised } from '@shared/words'
import type { Sheet, Table } from '../model/game'
import { poundsPerStrength } from '../model/house-rules'
import { weaponNamed } from '../model/tables'
import { currentStrength } from './strength'

export const loadTerms = ({ weapons, gear }: Sheet): Term[] =>
  [...weapons.map(({ name }) => weaponNamed(name)), ...gear]
    .filter(({ pounds }) => pounds > 0)
    .map(({ name, pounds }) => ({ source: capitalised(name), value: pounds }))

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
