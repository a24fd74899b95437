/** Food and light: who carries them, who eats, and how long they last. */
import type { Character } from '../character'
import type { Game, Table } from '../table'
import type { Store } from '../travel'
import { today } from './road'
import type { Road } from './road'

type Someone<G extends Game> = Character<G['sheet']>

export const eats = <G extends Game>({ state, travel }: Road<G>, who: Someone<G>): boolean =>
  state.wayfarers[who.id]?.eats ?? !travel.isBeast?.(who)

export const shares = <G extends Game>({ state, travel }: Road<G>, who: Someone<G>): boolean =>
  state.wayfarers[who.id]?.shares ?? travel.isBeast?.(who) ?? false

export const storesOf = <G extends Game>({ travel: { food, light } }: Road<G>): Store<G>[] =>
  light ? [food, light] : [food]

export const heldBy = <G extends Game>(store: Store<G>, carriers: Someone<G>[]): number =>
  carriers.reduce((sum, { sheet }) => sum + store.held(sheet), 0)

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
  carriers: Someone<G>[],
  store: Store<G>,
  wanted: number,
): number {
  let taken = 0
  for (const { sheet } of carriers.toSorted((a, b) => store.held(b.sheet) - store.held(a.sheet))) {
    const amount = Math.min(wanted - taken, store.held(sheet))
    if (amount > 0) store.add(table, sheet, -amount)
    taken += amount
  }
  return taken
}

/** Everyone eats from their own pack before anyone turns to the shared ones. Returns the unfed. */
export function serveMeal<G extends Game>(
  road: Road<G>,
  members: Someone<G>[],
  eaters: Someone<G>[],
  food = road.travel.food,
): Someone<G>[] {
  const portion = road.travel.rationsADay(road.table)
  const shared = members.filter((who) => shares(road, who))
  const eatsFrom = (packs: Someone<G>[]): boolean =>
    heldBy(food, packs) >= portion && takeFrom(road.table, packs, food, portion) === portion
  return eaters
    .filter((who) => !eatsFrom([who]))
    .filter((who) => !eatsFrom([...new Set([who, ...shared])]))
}

export const MOST_DAYS_COUNTED = 99

/** The nights that will pass before the first of them goes hungry. */
export function daysOfFood<G extends Game>(road: Road<G>, members: Someone<G>[]): number {
  const { food } = road.travel
  const left = new Map(members.map(({ sheet }) => [sheet, food.held(sheet)]))
  const held = (sheet: G['sheet']): number => left.get(sheet) ?? 0
  const imagined: Store<G> = {
    ...food,
    held,
    add: (_, sheet, amount) => void left.set(sheet, held(sheet) + amount),
  }
  const eaters = members.filter((who) => eats(road, who))
  let days = 0
  while (days < MOST_DAYS_COUNTED && serveMeal(road, members, eaters, imagined).length === 0) days++
  return days
}
