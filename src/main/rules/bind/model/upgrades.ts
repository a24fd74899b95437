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
  weight?: number
}

/** What the first release got wrong, and what it should be. */
const REWEIGHED: Record<string, [number, number]> = {
  arrow: [0.05, 0.01],
  bolt: [0.05, 0.01],
  'rescue kit': [1, 0],
}

/** Things had no price of their own, and those off the list were their own plural. */
function priced({ plural, ...item }: ItemV2): unknown {
  const { price } = fromTheBook(bindGoods, item.name.replace(/^\w+ Ingredient$/, 'Ingredient'))
  const [wrong, right] = Object.hasOwn(REWEIGHED, item.name) ? (REWEIGHED[item.name] ?? []) : []
  const weight = item.weight === wrong ? right : item.weight
  return { ...item, weight, price, plural: plural === item.name ? undefined : plural }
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
