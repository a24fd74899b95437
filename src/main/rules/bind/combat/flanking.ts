import { centreOf } from '@shared/geometry/grid'
import type { Point } from '@shared/geometry/grid'
import { opponents } from '../../core/fight'
import type { Character, Table } from '../model/game'
import { isStanding } from '../turns/action-points'
import { isPackAnimal } from '../turns/order'
import { isInReach } from './reach'

/** Of the angle between two attackers. It takes in the three far hexes, or the three far squares. */
const BEHIND_COSINE = -0.49

/** Tokens have no facing, so a target faces whoever else is fighting them from the far side. */
export function isBehind(table: Table, attacker: Character, target: Character): boolean {
  const { board } = table
  if (!board || target.sheet.swarm) return false
  const placeOf = ({ id }: Character): Point | undefined => {
    const cell = board.cellOf(id)
    return cell && centreOf(board.grid, cell)
  }
  const [middle, here] = [placeOf(target), placeOf(attacker)]
  if (!middle || !here) return false
  const bearing = ({ x, y }: Point): number => Math.atan2(y - middle.y, x - middle.x)
  return opponents(table, target).some((ally) => {
    const there = placeOf(ally)
    return (
      there &&
      Math.cos(bearing(here) - bearing(there)) < BEHIND_COSINE &&
      isStanding(table, ally) &&
      !isPackAnimal(ally) &&
      isInReach(table, ally, target)
    )
  })
}
