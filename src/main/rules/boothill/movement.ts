import type { Option } from '@shared/actions'
import { refuse } from '@shared/refusal'
import { capitalised, count } from '@shared/words'
import { object, pick } from '../core/ask'
import type { Route } from '../core/board'
import type { Procedure } from '../core/procedure'
import { audienceFor, figureOf } from './game'
import type { Person, Town } from './game'
import { letGo } from './holds'
import { loadOf } from './load'
import { whyDown } from './strength'
import { locationNamed, paces } from './tables'
import type { Pace } from './tables'
import { worstWound } from './wounds'

/** Slowest first. */
export const pacesOf = ({ sheet }: Person): Pace[] =>
  paces().filter(({ isMounted }) => isMounted === sheet.isMounted)

export function paceOf(table: Town, person: Person): Pace {
  const open = pacesOf(person)
  const { pace } = figureOf(table, person)
  return open.find(({ name }) => name === pace) ?? open[0] ?? refuse('No paces are listed.')
}

const isLeg = (location: string): boolean => locationNamed(location).limb === 'leg'

/** The spaces that a pace covers in a turn, after wounds and load. A horse feels neither. */
export function spacesAt(table: Town, person: Person, pace: Pace): number {
  if (!pace.isWalk && figureOf(table, person).reloaded > 0) return 0
  if (pace.isMounted) return pace.spaces
  const { sheet } = person
  const leg = worstWound(sheet, isLeg)
  const { burden } = loadOf(table, sheet)
  if (burden === 'overloaded' || (leg === 'serious' && !pace.isWalk)) return 0
  const isWinded = !pace.isWalk && worstWound(sheet, (at) => !isLeg(at)) === 'serious'
  return Math.floor(pace.spaces / (leg || isWinded ? 2 : 1) / (burden ? 2 : 1))
}

function paceOption(table: Town, person: Person, pace: Pace): Option {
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
  table: Town,
  person: Person,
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
  if (whyNot && pace !== usual) yield* object(table, `${key}-barred`, whyNot)
  figureOf(table, person).pace = pace.name
  return pace
}

/** Crawling and dodging are chosen on purpose; the other paces are just faster and faster. */
function plainPaces(table: Town, person: Person): Pace[] {
  const declared = paceOf(table, person)
  const isPlain = ({ name }: Pace): boolean => name !== 'crawling' && name !== 'dodging'
  const open = isPlain(declared) ? pacesOf(person).filter(isPlain) : [declared]
  return open.filter((pace) => pace.spaces >= declared.spaces && spacesAt(table, person, pace) > 0)
}

export const reach = (table: Town, person: Person): { distance: number; cost: string }[] =>
  plainPaces(table, person)
    .map((pace) => ({
      distance: spacesAt(table, person, pace) - figureOf(table, person).moved,
      cost: pace.name,
    }))
    .filter(({ distance }) => distance > 0)

export function* move(table: Town, person: Person, { cells, cost }: Route): Procedure {
  const destination = cells.at(-1)
  if (!destination) return
  const figure = figureOf(table, person)
  const whyNot = whyDown(person) ?? (figure.held && `${person.name} is in a ${figure.held.hold}.`)
  if (whyNot) yield* object(table, 'cannot-move', whyNot)

  const spaces = Math.round(figure.moved + cost)
  const open = plainPaces(table, person)
  const usual = open.find((pace) => spacesAt(table, person, pace) >= spaces) ?? open.at(-1)
  const pace = yield* askPace(table, person, { usual })
  const most = spacesAt(table, person, pace)
  if (spaces > most) {
    yield* object(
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
