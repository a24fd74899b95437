import type { Tone } from '@shared/blocks'
import type { Character } from './character'
import type { Procedure } from './procedure'

/** In seconds on the campaign clock. */
export interface Period {
  from: number
  to: number
}

/** How one character spent some time. */
export interface Spent {
  /** Neither marching nor working. */
  isResting: boolean
  /** Convalescing or in downtime: fed, sheltered and looked after. */
  isCaredFor: boolean
  /** Nights slept through, on a full stomach, that ended within it. */
  nightsSlept: number
}

export interface Elapsed extends Period {
  /** Given by the Road. Left out, the time passed in play, as a fight's rounds do. */
  spentBy?(who: Character): Spent
}

/** Whatever follows the clock: healing, a spell that wears off, a torch, a villain's plan. */
export interface Timer<On> {
  /** The clock has just moved, by a round or by a century. */
  elapse(table: On, elapsed: Elapsed): Procedure
  /** The next moment that the GM must not miss. A wait, a journey or downtime halts there. */
  nextStop?(table: On): number | undefined
  /** What is running out, to count down above the map. For the GM alone. */
  pending?(table: On): { label: string; at: number; tone: Tone }[]
}
