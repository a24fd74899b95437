import { party } from '../core/table'
import { isDown } from './character/pools'
import { isAnimal } from './character/sheet'
import type { Character, Table } from './game'

/** Awake, and with hands to do the work. */
export const isAble = ({ sheet }: Character): boolean => !isDown(sheet) && !isAnimal(sheet)

export const ableTroupe = (table: Table): Character[] =>
  party(table).filter((who) => who.presence === 'present' && isAble(who))
