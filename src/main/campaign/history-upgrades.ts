import type { HistoryUpgrades } from './core/format'
import { talliesWithIds } from './core/format-1-audience'

export const HISTORY_UPGRADES: HistoryUpgrades = {
  entries: [talliesWithIds],
  calls: [],
}
