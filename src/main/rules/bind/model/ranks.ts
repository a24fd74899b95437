/** The night guard, from the bottom up. A Jotter is appointed, and is never a player's character. */
import { folded } from '@shared/words'
import type { Sheet } from './sheet'

export interface Rank {
  name: string
  earnedBy: string
  missionDie: string
}

export const RANKS: Rank[] = [
  { name: 'Fodder', earnedBy: 'Conviction, with a debt of 100 sp', missionDie: '1D3' },
  { name: 'Digger', earnedBy: 'Bringing a kill to a broch', missionDie: '1D6' },
  { name: 'Hunter', earnedBy: 'Clearing the debt, or volunteering', missionDie: '1D6+1' },
  { name: 'Cutter', earnedBy: 'A mission beyond the Edge', missionDie: '1D6+2' },
  { name: 'Ranger', earnedBy: 'Catching a deserter', missionDie: '1D6+3' },
  { name: 'Builder', earnedBy: 'Three finds of Ingredient plants', missionDie: '1D6+4' },
  { name: 'Thane', earnedBy: 'Capturing three monsters', missionDie: '1D6+4' },
  { name: 'Reeve', earnedBy: 'The books do not say', missionDie: '1D6+4' },
]

export const [FODDER, DIGGER, HUNTER] = [0, 1, 2]

export const CONVICTS_DEBT_SP = 100

/** −1 for someone who is not in the guard. */
export const rungOfRank = ({ rank }: Pick<Sheet, 'rank'>): number =>
  RANKS.findIndex(({ name }) => folded(name) === folded(rank))

export const rankAt = (rung: number): Rank =>
  RANKS[Math.max(0, Math.min(rung, RANKS.length - 1))] as Rank
