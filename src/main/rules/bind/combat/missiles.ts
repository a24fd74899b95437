/** What can be shot or thrown, and on what terms. */
import type { Term } from '@shared/explained'
import { capitalised } from '@shared/words'
import { changesTo } from '../../core/common-sheet'
import { countOf } from '../../core/items/stacks'
import { masteryTerms, strengthBehind } from '../character/numbers'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { apCost, isHeld } from '../model/item'
import type { Item } from '../model/item'
import { knackPower } from '../model/knacks'
import type { Sheet } from '../model/sheet'
import { drawCost } from './stance'

export interface Shot {
  terms: Term[]
  damage: Term[]
  cost: number
}

export const isLauncher = ({ missile }: Item): boolean => missile?.ammunition !== undefined

export const needsLoading = ({ missile }: Item): boolean =>
  Boolean(missile && missile.loading !== 'nock')

/** Made for the purpose, best first. Anything else can be thrown too, badly. */
export const missilesOf = ({ gear }: Sheet): Item[] => [
  ...gear.filter(isLauncher),
  ...gear.filter((item) => !isLauncher(item) && item.missile),
  ...gear.filter((item) => item.weapon?.isBalancedToThrow),
]

/** A javelin flies like an arrow from a shortbow; anything else is clumsy and slow. */
function flightOf(item: Item): { ap: number; attack: number; damage: number } {
  if (item.missile) return item.missile
  const damage = (item.weapon?.damage ?? 0) - 2
  return item.weapon?.isBalancedToThrow
    ? { ap: 1, attack: 0, damage }
    : { ap: apCost(item), attack: -2, damage }
}

export function shotWith(table: Table, who: Character, item: Item): Shot {
  const { ap, attack, damage } = flightOf(item)
  const source = capitalised(item.name)
  const isInHand =
    needsLoading(item) || (!isLauncher(item) && (isHeld(item) || !(item.weapon ?? item.missile)))
  const eased = Math.max(1, ap - Math.ceil(knackPower(who.sheet, 'Mighty Draw') / 2))
  return {
    terms: [
      { source, value: attack },
      ...masteryTerms(who.sheet, item),
      ...changesTo(who.sheet, 'attack'),
    ],
    damage: [
      ...(isLauncher(item) ? [] : strengthBehind(table, who)),
      { source, value: damage },
      ...changesTo(who.sheet, 'damage'),
    ],
    cost: eased + (isInHand ? 0 : drawCost(who)),
  }
}

/** Marks a crossbow or hagbut that has been shot, until someone starts to load it. */
export const UNLOADED = 9999

export function roundsToLoad(sheet: Sheet, { missile }: Item): number {
  if (missile?.loading === 'powder') return 3
  return Math.max(1, 5 - sheet.strength - Math.sign(knackPower(sheet, 'Mighty Draw')))
}

export function whyNotShoot(table: Table, who: Character, item: Item): string | undefined {
  const { ammunition, minStrength = -Infinity } = item.missile ?? {}
  const loadedIn = turnOf(table, who)?.loadedIn ?? 0
  if (ammunition && countOf(who.sheet, ammunition) === 0)
    return `${who.name} has no ${ammunition}s.`
  if (who.sheet.strength < minStrength)
    return `${who.name} is not strong enough for the ${item.name}.`
  if (!needsLoading(item) || loadedIn <= (table.fight?.round ?? 0)) return undefined
  return `The ${item.name} is not loaded${loadedIn === UNLOADED ? '' : ` until round ${loadedIn}`}.`
}

/** +1 for every full five steps. */
export const rangeTerm = (steps: number): Term => ({
  source: `${Math.round(steps)} steps`,
  value: Math.floor(steps / 5),
})

export const COVER = [
  { value: 'none', label: 'None', bonus: 0, kind: undefined },
  { value: 'bushes', label: 'Bushes +1', bonus: 1, kind: 'soft' },
  { value: 'wall', label: 'Wall +2', bonus: 2, kind: 'hard' },
  { value: 'slit', label: 'Murder hole +3', bonus: 3, kind: 'narrow' },
] as const
