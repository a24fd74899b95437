import type { HouseRule } from '../house-rules'
import type { Game } from '../table'
import type { HouseTravel } from './house-travel'

/** What a ruleset brings to the Road. */
export interface Travel<G extends Game = Game> {
  houseRules: HouseRule[]
  house?: HouseTravel<G>
}
