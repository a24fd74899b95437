import { audienceFor } from '@main/rules/core/audience'
import type { Option } from '@shared/actions'
import { distance, neighbours } from '@shared/geometry/grid'
import { refuse } from '@shared/refusal'
import { capitalised, count } from '@shared/words'
import { confirm, objection, pick, title } from '../../core/ask'
import type { Board, Route } from '../../core/board'
import type { Procedure } from '../../core/procedure'
import { liftProne } from '../character/gear'
import { loadOf } from '../character/load'
import { worstWound } from '../character/wounds'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { locationNamed, paces } from '../model/tables'
import type { Pace } from '../model/tables'
import { letGo } from './holds'

/** Slowest first. */
export const pacesOf = ({ sheet }: Character): Pace[] =>
  paces().filter(({ isMounted }) => isMounted === sheet.isMounted)

export function paceOf(table: Table, person: Character): Pace {
  const open = pacesOf(person)
  const { pace } = turnOf(table, person)
  return open.find(({ name }) => name === pace) ?? open[0] ?? refuse('No paces are listed.')
}

const CRAWLING = 'crawling'

const isLeg = (location: string): boolean => locationNamed(location).limb === 'leg'

/** The spaces that a pace covers in a turn, after wounds and load. A horse feels neither. */
export function spacesAt(table: Table, person: Character, pace: Pace): number {
  if (!pace.isWalk && turnOf(table, person).reloaded > 0) return 0
  if (pace.isMounted) return pace.spaces
  if (turnOf(table, person).isProne && pace.name !== CRAWLING) return 0
  const { sheet } = person
  const leg = worstWound(sheet, isLeg)
  const { burden } = loadOf(table, sheet)
  if (burden === 'overloaded' || (leg === 'serious' && !pace.isWalk)) return 0
  const isWinded = !pace.isWalk && worstWound(sheet, (at) => !isLeg(at)) === 'serious'
  return Math.floor(pace.spaces / (leg || isWinded ? 2 : 1) / (burden ? 2 : 1))
}

function paceOption(table: Table, person: Character, pace: Pace): Option {
  const spaces = spacesAt(table, person, pace)
  return {
    value: pace.name,
    label: capitalised(pace.name),
    hint: pace.spaces > 0 ? `Up to ${count(spaces, 'space')}` : undefined,
    whyNot: pace.spaces > 0 && spaces === 0 ? `${person.name} cannot keep that pace.` : undefined,
  }
}

/** Asks how someone moves this turn, and notes it. */
export function* askPace(
  table: Table,
  person: Character,
  { key = 'pace', tucked = false, usual = paceOf(table, person) } = {},
): Procedure<Pace> {
  const pace = yield* pick({
    key,
    label: `${person.name} is`,
    from: pacesOf(person),
    option: (each) => paceOption(table, person, each),
    fallback: usual,
    tucked,
  })
  const { whyNot } = paceOption(table, person, pace)
  if (pace === paceOf(table, person)) return pace
  if (whyNot && pace !== usual) yield* objection(table, `${key}-barred`, whyNot)
  turnOf(table, person).pace = pace.name
  return pace
}

/** Crawling and dodging are chosen on purpose; the other paces are just faster and faster. */
function plainPaces(table: Table, person: Character): Pace[] {
  if (turnOf(table, person).isProne) return pacesOf(person).filter(({ name }) => name === CRAWLING)
  const declared = paceOf(table, person)
  const isPlain = ({ name }: Pace): boolean => name !== CRAWLING && name !== 'dodging'
  const open = isPlain(declared) ? pacesOf(person).filter(isPlain) : [declared]
  return open.filter((pace) => pace.spaces >= declared.spaces && spacesAt(table, person, pace) > 0)
}

export const reach = (table: Table, person: Character): { distance: number; cost: string }[] =>
  plainPaces(table, person)
    .map((pace) => ({
      distance: spacesAt(table, person, pace) - turnOf(table, person).moved,
      cost: pace.name,
    }))
    .filter(({ distance }) => distance > 0)

export function* move(table: Table, person: Character, { cells, cost }: Route): Procedure {
  const destination = cells.at(-1)
  if (!destination) return
  const figure = turnOf(table, person)
  const whyNot = figure.held && `${person.name} is in a ${figure.held.hold}.`
  if (whyNot) yield* objection(table, 'cannot-move', whyNot)

  const spaces = Math.round(figure.moved + cost)
  const open = plainPaces(table, person)
  const usual = open.find((pace) => spacesAt(table, person, pace) >= spaces) ?? open.at(-1)
  const pace = yield* askPace(table, person, { usual })
  const most = spacesAt(table, person, pace)
  if (spaces > most) {
    yield* objection(
      table,
      'too-far',
      `${person.name} can move ${count(most, 'space')} this turn, not ${spaces}.`,
    )
  }
  letGo(table, person)
  figure.moved = spaces
  table.board?.place(person.id, destination)
  const text = `${person.name} moves ${count(Math.round(cost), 'space')}, ${pace.name}.`
  table.log({
    kind: 'fight',
    text,
    who: [person],
    audience: audienceFor(person),
  })
}

/** The way to the nearest free space beside someone, since the fallen may lie in between. */
export function routeToward(board: Board, person: Character, target: Character): Route | undefined {
  const [from, goal] = [board.cellOf(person.id), board.cellOf(target.id)]
  if (!from || !goal) return undefined
  const [beside] = neighbours(board.grid, goal)
    .filter((cell) => !board.occupant(cell) && !board.isWalledOff(cell, goal))
    .sort((one, other) => distance(board.grid, from, one) - distance(board.grid, from, other))
  return beside && board.route(person.id, beside)
}

/** Takes a brawler up to their foe, if this turn's move will do it. Returns whether it did. */
export function* stepUp(table: Table, person: Character, foe: Character): Procedure<boolean> {
  const route = table.board && routeToward(table.board, person, foe)
  const spaces = reach(table, person).at(-1)?.distance ?? 0
  if (!route || route.cost > spaces || turnOf(table, person).held) return false
  const label = `Closes in, ${count(Math.round(route.cost), 'space')}`
  if (!(yield* confirm({ key: 'close-in', label, fallback: true }))) return false
  yield* move(table, person, route)
  return true
}

export function* setMounted(table: Table, person: Character, isMounted: boolean): Procedure {
  const { sheet, name } = person
  if (sheet.isMounted === isMounted)
    refuse(`${name} is ${isMounted ? 'mounted' : 'on foot'} already.`)
  const words = `${name} ${isMounted ? 'mounts up' : 'dismounts'}`
  yield* title(words)
  sheet.isMounted = isMounted
  // No pace on foot is also a horse's.
  Object.assign(turnOf(table, person), { pace: null, isProne: false })
  liftProne(person)
  table.log({ kind: 'character', audience: audienceFor(person), text: `${words}.`, who: [person] })
}
