import { party } from '../../core/table'
import type { Character, Table } from '../model/game'
import { isAnimal } from '../model/sheet'
import { isDown } from './pools'

/** Awake, and with hands to do the work. */
export const isAble = ({ sheet }: Character): boolean => !isDown(sheet) && !isAnimal(sheet)

export const ableTroupe = (table: Table): Character[] =>
  party(table).filter((who) => who.presence === 'present' && isAble(who))
