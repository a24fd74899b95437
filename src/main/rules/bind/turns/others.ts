import { areOpposed } from '../../core/fight'
import { present } from '../../core/table'
import type { Character, Table } from '../model/game'
import { isStanding } from './action-points'

export const othersPresent = (table: Table, who: Character): Character[] =>
  present(table).filter(({ id, sheet }) => id !== who.id && !sheet.isDead)

export const foesOf = (table: Table, who: Character): Character[] =>
  othersPresent(table, who).filter(
    (other) => areOpposed(who, other) && other.role !== 'bystander' && isStanding(table, other),
  )
