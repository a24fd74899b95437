import type { HistoryUpgrades } from './core/format'

export const HISTORY_UPGRADES: HistoryUpgrades = {
  entries: [],
  calls: [],
}
