import { areWalledApart } from '@main/rules/core/movement'
import type { LineOfFire } from '@shared/contract/map'
import type { CampaignTable } from '../core/campaign-table'
import { boardUnder } from './moving'

/** What the map would tell the rules about an attack. */
export function lineOfFire(table: CampaignTable, fromId: string, toId: string): LineOfFire | null {
  const attacker = table.find(fromId)
  const board = attacker && boardUnder(table, attacker)
  const range = board?.range(fromId, toId)
  if (!board || range === undefined) return null
  const isBlocked = areWalledApart(board, fromId, toId)
  const cover = board.cover(fromId, toId)
  const hindrances = [
    ...(isBlocked ? ['a wall is in the way'] : cover ? [`cover: ${cover.by}`] : []),
    ...(board.isInDark(toId) ? ['in the dark'] : []),
  ]
  return { range, isBlocked, hindrances }
}
