import { gregorian } from '../calendar/built-in'
import type { Character } from '../character'
import type { Procedure } from '../procedure'
import type { Game, Table } from '../table'
import type { Travel } from './travel'

/** A stretch of the clock that one character has just lived through. */
export interface Span {
  /** Minutes on the campaign clock. */
  from: number
  to: number
  /** Neither marching nor working. */
  isResting: boolean
  /** Convalescing or in downtime: fed, sheltered and looked after. */
  isCaredFor: boolean
  /** Nights slept through, on a full stomach, that ended within it. */
  nightsSlept: number
}

/** A character's food, in days. */
export type Provisioned = Game & { sheet: { rations: number } }

/** Travel for a game whose book has none: its pace and appetite become editable house numbers. */
export interface HouseTravel<G extends Game> {
  /** The year that a new campaign starts in, on the Gregorian calendar. */
  startYear: number
  milesADay: number
  /** Healing, ageing and whatever else time does. Called for everyone who is not away. */
  timePasses(table: Table<G>, character: Character<G['sheet']>, span: Span): Procedure
  /** What a day without food does, beyond costing that night's recovery. */
  goesHungry?(table: Table<G>, character: Character<G['sheet']>): Procedure
}

export const houseTravel = <G extends Provisioned>(house: HouseTravel<G>): Travel<G> => ({
  houseRules: [],
  calendar: gregorian,
  startYear: house.startYear,
  watchWord: 'watch',
  keepsHours: true,
})
