/** What earlier releases stored, one version at a time. Each list only grows. */
import { coinCount } from '../../core/currency'
import { GROUND } from '../../core/items/holders'
import { fromTheBook } from '../../core/items/outfit'
import type { Upgrade, Upgrading } from '../../core/records'
import { toSeconds } from '../../core/to-seconds'
import { bindGoods } from './item'

const countSeconds = (v1: { effects?: { from?: number; until: unknown }[] }): unknown => ({
  ...v1,
  effects: v1.effects?.map((effect) => toSeconds(effect, 'from', 'until')),
})

interface ItemV2 {
  name: string
  plural?: string
}

/** Things had no price of their own, and those off the list were their own plural. */
function priced({ plural, ...item }: ItemV2): unknown {
  const { price } = fromTheBook(bindGoods, item.name.replace(/^\w+ Ingredient$/, 'Ingredient'))
  return { ...item, price, plural: plural === item.name ? undefined : plural }
}

const shareItems = ({ knacks, ...v2 }: { knacks?: unknown; gear?: ItemV2[] }): unknown => ({
  ...v2,
  talents: knacks,
  gear: v2.gear?.map(priced),
})

export const sheetUpgrades: Upgrade[] = [countSeconds, shareItems]

interface MemoryV1 {
  ground?: ItemV2[]
  groundCoins?: Record<string, number>
  spells?: { text?: string }[]
}

function splitOff(
  { ground = [], groundCoins = {}, spells = [], ...memory }: MemoryV1,
  { add }: Upgrading,
): unknown {
  if (ground.length + coinCount(groundCoins) > 0)
    add('hoard', { id: GROUND.id, gear: ground.map(priced), coins: groundCoins })
  spells.forEach(({ text, ...spell }, place) =>
    add('spell', { ...spell, id: `composed-${place}`, notes: text }),
  )
  return memory
}

export const memoryUpgrades: Upgrade[] = [splitOff]
