import type { CalendarDefinition } from '@shared/road/calendar'
import type { HouseRule } from '../house-rules'
import type { Game, Table } from '../table'
import type { Timekeeping } from './watches'

/** What a ruleset brings to the Road. */
export interface Travel<G extends Game = Game> extends Partial<Timekeeping> {
  houseRules: HouseRule[]
  calendar?(): CalendarDefinition
  startYear?: number
  paces?(table: Table<G>): never
}
