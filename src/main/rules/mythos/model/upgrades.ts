/** What earlier releases stored, one version at a time. Each list only grows. */
import type { Upgrade } from '../../core/records'

const countNights = ({ careMinutes, ...sheet }: { careMinutes?: number }): unknown => ({
  ...sheet,
  careNights: careMinutes && Math.floor(careMinutes / 1440),
})

export const sheetUpgrades: Upgrade[] = [countNights]
