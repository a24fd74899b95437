/** What earlier releases stored, one version at a time. Each list only grows. */
import { countedInTheBook, fromTheBook } from '../../core/items/outfit'
import type { Upgrade } from '../../core/records'
import { toSeconds } from '../../core/to-seconds'
import { outfitting } from './goods'

interface SheetV1 {
  wounds?: { at: number }[]
  history?: { at: number }[]
  outUntil?: number | null
  restMinutes?: number
}

function countSeconds(v1: SheetV1): unknown {
  const { restMinutes: restSeconds, ...sheet } = toSeconds(v1, 'outUntil', 'restMinutes')
  return {
    ...sheet,
    restSeconds,
    wounds: v1.wounds?.map((wound) => toSeconds(wound, 'at')),
    history: v1.history?.map((change) => toSeconds(change, 'at')),
  }
}

interface SheetV2 extends Partial<
  Record<'cartridges' | 'shells' | 'arrows' | 'rations' | 'dollars', number>
> {
  weapons?: { name: string; loaded?: number }[]
  gear?: { name: string; pounds: number }[]
}

/** Gear was only a name and a weight, so a "rifle" among it does not become a weapon. */
function shareItems(v2: SheetV2): unknown {
  const { weapons = [], gear = [], cartridges, shells, arrows, rations, dollars = 0, ...sheet } = v2
  const counted = { cartridge: cartridges, shell: shells, arrow: arrows, ration: rations }
  return {
    ...sheet,
    coins: { cents: Math.round(dollars * 100) },
    gear: [
      ...weapons.map(({ name, loaded = 0 }) =>
        fromTheBook(outfitting, name, { state: { loaded } }),
      ),
      ...gear.map(({ name, pounds }) =>
        fromTheBook(outfitting, name, { weight: pounds, weapon: undefined }),
      ),
      ...Object.entries(counted).flatMap(([name, count]) =>
        countedInTheBook(outfitting, name, count),
      ),
    ],
  }
}

export const sheetUpgrades: Upgrade[] = [countSeconds, shareItems]
