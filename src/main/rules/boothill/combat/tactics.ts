/** How a fight is played when nobody is there to choose. */
import { sideOf } from '@shared/characters'
import { total } from '@shared/explained'
import { areWalledApart } from '../../core/movement'
import { answering } from '../../core/play'
import type { Procedure } from '../../core/procedure'
import { fighters } from '../../core/table'
import { isStanding } from '../character/strength'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { weaponOf, weaponsOf } from '../model/goods'
import { rangeAt } from './aim'
import { BLOWS_A_TURN } from './brawl'
import { keepHold, struggle } from './grapple'
import { aimAt, firstShotTerms } from './gunplay'
import { heldBy } from './holds'
import { move, reach, routeToward } from './movement'
import { likeliestBlow, punch } from './punch'
import { shoot, whyNotFire } from './shooting'
import { rise } from './special-moves'
import { nextTurn, orderBrawl, orderMovement } from './turn'
import { loadable, reload } from './weapons'

export const tactics = {
  does: [
    'The sides pair off in order, and everyone names a target before anyone fires.',
    'Each fires all the shots that a loaded gun or bow allows, in order of first shot, and reloads when empty.',
    'Anyone with nothing to fire punches or cuts, keeps a hold, or struggles out of one.',
    'On a map, those out of range or reach close in. Without one, everyone is at the range last used.',
  ],
  ignores: [
    'Cover, dodging, hipshots, surprise and a shotgun’s spread.',
    'Thrown weapons, clubs, Kicks and the other special moves.',
    'Running away and surrender.',
  ],
}

function pairOff(table: Table): Map<Character, Character> {
  const standing = fighters(table).filter(isStanding)
  const [party = [], foes = []] = (['party', 'foes'] as const).map((side) =>
    standing.filter((person) => sideOf(person) === side),
  )
  const against = (line: Character[], others: Character[]): [Character, Character][] =>
    line.flatMap((person, place) => {
      const target = others[place % others.length]
      return target ? [[person, target]] : []
    })
  return new Map([...against(party, foes), ...against(foes, party)])
}

/** Where their best thing to shoot with is: a loaded one if they have it. */
function gunOf({ sheet }: Character): number {
  const weapons = weaponsOf(sheet)
  const loaded = weapons.findIndex(({ weapon, state }) => weapon.ammunition && state.loaded > 0)
  if (loaded >= 0) return loaded
  return weapons.findIndex((each) => each.weapon.ammunition && loadable(sheet, each) > 0)
}

function isInReach(table: Table, person: Character, target: Character): boolean {
  const spaces = table.board?.range(person.id, target.id)
  if (spaces === undefined) return true
  const gun = weaponsOf(person.sheet)[gunOf(person)]
  const isNear = gun
    ? rangeAt(weaponOf(gun), Math.round(spaces)) !== undefined
    : Math.round(spaces) <= (table.board?.unitsPerCell ?? 1)
  return isNear && !areWalledApart(table.board, person.id, target.id)
}

function* closeIn(table: Table, person: Character, target: Character): Procedure {
  const { board } = table
  const route = board && routeToward(board, person, target)
  if (!board || !route?.cost || turnOf(table, person).held) return
  const perCell = route.cost / route.cells.length
  const spaces = reach(table, person).at(-1)?.distance ?? 0
  const cells = route.cells.slice(0, Math.floor(spaces / perCell))
  const free = cells.slice(0, cells.findLastIndex((cell) => !board.occupant(cell)) + 1)
  yield* move(table, person, { cells: free, cost: free.length * perCell })
}

function* useGun(table: Table, person: Character, target: Character): Procedure {
  const place = gunOf(person)
  const gun = weaponsOf(person.sheet)[place]
  const figure = turnOf(table, person)
  if (!gun) return
  const weapon = weaponOf(gun)
  if (gun.state.loaded === 0) {
    const canLoad =
      isStanding(person) && !figure.held && figure.moved + figure.reloaded === 0 && !figure.pace
    if (canLoad) yield* answering({ weapon: `${place}` }, reload(table, person))
    return
  }
  if (!isInReach(table, person, target)) return
  while (gun.state.loaded > 0 && isStanding(target) && !whyNotFire(table, person, weapon)) {
    const answers = { weapon: `${weaponsOf(person.sheet).indexOf(gun)}`, spread: [] }
    yield* answering(answers, shoot(table, person, target))
  }
}

/** Every wound can change who is next, so the order is worked out afresh each time. */
function* exchangeFire(table: Table, targets: Map<Character, Character>): Procedure {
  const waiting = [...targets].filter(([person]) => gunOf(person) >= 0)
  while (waiting.length > 0) {
    const speeds = waiting.map(([person]) => total(firstShotTerms(table, person)))
    for (const [person, target] of waiting.splice(speeds.indexOf(Math.max(...speeds)), 1)) {
      yield* useGun(table, person, target)
    }
  }
}

function* useHands(table: Table, person: Character, target: Character): Procedure {
  const { held, isProne, blows } = turnOf(table, person)
  if (!isStanding(person) || blows >= BLOWS_A_TURN) return
  if (held) yield* struggle(table, person, held)
  else if (heldBy(table, person)) yield* keepHold(table, person)
  else if (isProne) yield* rise(table, person)
  else if (isStanding(target) && isInReach(table, person, target))
    yield* answering(likeliestBlow(person), punch(table, person, target))
}

export function* playRound(table: Table): Procedure {
  const targets = pairOff(table)
  const isFar = (person: Character): boolean =>
    !isInReach(table, person, targets.get(person) ?? person)
  for (const [person, target] of targets)
    aimAt(turnOf(table, person), gunOf(person) < 0 ? null : target.id)
  const brawlers = [...targets.keys()].filter(
    (person) => gunOf(person) < 0 || turnOf(table, person).held,
  )

  if ([...targets.keys()].some(isFar)) {
    for (const person of yield* orderMovement(table)) {
      if (isFar(person)) yield* closeIn(table, person, targets.get(person) ?? person)
    }
  }
  yield* exchangeFire(table, targets)
  const order = brawlers.length > 0 ? yield* orderBrawl(table, brawlers.filter(isStanding)) : []
  for (let round = 0; round < BLOWS_A_TURN; round++) {
    for (const person of order) {
      if (gunOf(person) < 0 || turnOf(table, person).held)
        yield* useHands(table, person, targets.get(person) ?? person)
    }
  }
  yield* nextTurn(table)
}
