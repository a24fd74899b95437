/** Food and light: who carries them, who eats, and how long they last. */
import type { Character } from '../character'
import type { Belongings } from '../item'
import type { Group } from '../road-state'
import type { Game, Table } from '../table'
import type { Store } from '../travel'
import { membersOf } from './groups'
import { today } from './road'
import type { Road } from './road'

type Someone<G extends Game> = Character<G['sheet']>

export const eats = <G extends Game>({ state, travel }: Road<G>, who: Someone<G>): boolean =>
  state.travellers[who.id]?.eats ?? !travel.isBeast?.(who)

export const shares = <G extends Game>({ state, travel }: Road<G>, who: Someone<G>): boolean =>
  state.travellers[who.id]?.shares ?? travel.isBeast?.(who) ?? false

export const storesOf = <G extends Game>({ travel: { food, light } }: Road<G>): Store<G>[] =>
  light ? [food, light] : [food]

/** Everything that a group has with it. */
export const packsOf = <G extends Game>(road: Road<G>, group: Group): Belongings[] => [
  ...membersOf(road, group).map(({ sheet }) => sheet),
  ...road.baggage(group),
]

export const heldIn = <G extends Game>(store: Store<G>, packs: Belongings[]): number =>
  packs.reduce((sum, pack) => sum + store.held(pack), 0)

export function enterInDiary<G extends Game>(
  road: Road<G>,
  { many }: Store<G>,
  amounts: { used: number; short: number },
): void {
  const day = road.diary(today(road))
  for (const column of ['used', 'short'] as const) {
    if (amounts[column] > 0) day[column][many] = (day[column][many] ?? 0) + amounts[column]
  }
}

/** Takes from the fullest pack first, and returns how many there were. */
export function takeFrom<G extends Game>(
  table: Table<G>,
  packs: Belongings[],
  store: Store<G>,
  wanted: number,
): number {
  let taken = 0
  for (const pack of packs.toSorted((a, b) => store.held(b) - store.held(a))) {
    const amount = Math.min(wanted - taken, store.held(pack))
    if (amount > 0) store.add(table, pack, -amount)
    taken += amount
  }
  return taken
}

export const sharedPacks = <G extends Game>(road: Road<G>, group: Group): Belongings[] => [
  ...membersOf(road, group)
    .filter((who) => shares(road, who))
    .map(({ sheet }) => sheet),
  ...road.baggage(group),
]

/** Everyone eats from their own pack before anyone turns to the shared ones. Returns the unfed. */
export function serveMeal<G extends Game>(
  road: Road<G>,
  shared: Belongings[],
  eaters: Someone<G>[],
  food = road.travel.food,
): Someone<G>[] {
  const portion = road.travel.rationsADay(road.table)
  const eatsFrom = (packs: Belongings[]): boolean =>
    heldIn(food, packs) >= portion && takeFrom(road.table, packs, food, portion) === portion
  return eaters
    .filter((who) => !eatsFrom([who.sheet]))
    .filter((who) => !eatsFrom([...new Set([who.sheet, ...shared])]))
}

/** Animals eat last, from their owner's pack and then the shared ones. Returns how much. */
export function serveFodder<G extends Game>(
  { table, travel }: Road<G>,
  shared: Belongings[],
  owners: Someone<G>[],
  food = travel.food,
): number {
  let eaten = 0
  for (const who of owners) {
    const wanted = travel.fodder?.(table, who) ?? 0
    const own = takeFrom(table, [who.sheet], food, wanted)
    eaten += own + takeFrom(table, shared, food, wanted - own)
  }
  return eaten
}

export const MOST_DAYS_COUNTED = 99

/** The nights that will pass before the first of them goes hungry. */
export function daysOfFood<G extends Game>(road: Road<G>, group: Group): number {
  const { food } = road.travel
  const left = new Map<Belongings, number>()
  const held = (pack: Belongings): number => left.get(pack) ?? food.held(pack)
  const imagined: Store<G> = {
    ...food,
    held,
    add: (_, pack, amount) => void left.set(pack, held(pack) + amount),
  }
  const members = membersOf(road, group)
  const eaters = members.filter((who) => eats(road, who))
  const shared = sharedPacks(road, group)
  let days = 0
  while (days < MOST_DAYS_COUNTED && serveMeal(road, shared, eaters, imagined).length === 0) {
    serveFodder(road, shared, members, imagined)
    days++
  }
  return days
}
