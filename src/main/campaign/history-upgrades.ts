import { toSeconds } from '@main/rules/core/to-seconds'
import type { HistoryUpgrades } from './core/format'
import { talliesWithIds } from './core/format-1-audience'
import { callWithBothDice } from './core/format-1-checks'
import { callWithSegmentId } from './core/format-1-segments'
import { withSharedGear } from './items/format-1-calls'

export const HISTORY_UPGRADES: HistoryUpgrades = {
  entries: [talliesWithIds, (v2: { at: number }): unknown => toSeconds(v2, 'at')],
  calls: [callWithSegmentId, withSharedGear, callWithBothDice],
}
