/** What earlier releases stored, one version at a time. Each list only grows. */
import type { Upgrade } from '../../core/records'
import { toSeconds } from '../../core/to-seconds'

const countSeconds = (v1: { effects?: { from?: number; until: unknown }[] }): unknown => ({
  ...v1,
  effects: v1.effects?.map((effect) => toSeconds(effect, 'from', 'until')),
})

export const sheetUpgrades: Upgrade[] = [countSeconds]
