/** What is settled before a shot: its range, its modifiers, and who else is in the way. */
import { nonZero } from '@shared/explained'
import type { Term } from '@shared/explained'
import { grown } from '@shared/geometry/cells'
import { distance } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import { capitalised, count, signed } from '@shared/words'
import { choose, objection, toggles } from '../../core/ask'
import type { Board } from '../../core/board'
import { askCaught, standingIn } from '../../core/caught'
import { areOpposed } from '../../core/fight'
import { areWalledApart } from '../../core/movement'
import type { Procedure } from '../../core/procedure'
import { present } from '../../core/table'
import { isStanding } from '../character/strength'
import { turnOf, RANGES } from '../model/game'
import type { Character, Range, Table } from '../model/game'
import type { Weapon } from '../model/goods'
import { locations } from '../model/tables'
import { asTheyStand, basicHit, STANCES } from './gunplay'
import { askPace } from './movement'

export const RANGE_MODIFIERS: Record<Range, number> = {
  short: 10,
  medium: 0,
  long: -15,
  extreme: -25,
}
const EACH_FURTHER_SHOT = -10
const PER_BRAWL_POINT = 10

const HALF_HIDDEN = 'Half hidden'
const LEGS = ['left leg', 'right leg']
const SHELTERED = { soft: [], hard: LEGS, narrow: [...LEGS, 'abdomen'] }

export const CIRCUMSTANCES = [
  { name: HALF_HIDDEN, hit: -10 },
  { name: 'Rested gun', hit: 10 },
  { name: 'Off hand', hit: -10 },
  ...STANCES.filter(({ hit }) => hit !== 0),
]

export const rangeAt = ({ ranges }: Weapon, spaces: number): Range | undefined =>
  RANGES[ranges.findIndex((limit) => spaces <= limit)]

export function* askRange(
  table: Table,
  shooter: Character,
  target: Character,
  weapon: Weapon,
): Procedure<Range> {
  const spaces = table.board?.range(shooter.id, target.id)
  const measured = spaces === undefined ? undefined : rangeAt(weapon, Math.round(spaces))
  if (spaces !== undefined && !measured) {
    yield* objection(
      table,
      'out-of-range',
      `A ${weapon.name} carries ${weapon.ranges[3]} spaces, not ${Math.round(spaces)}.`,
    )
  }
  if (areWalledApart(table.board, shooter.id, target.id))
    yield* objection(table, 'walled-off', `A wall hides ${target.name}.`)
  const turns = table.fight?.turns
  const range = yield* choose({
    key: 'range',
    label: spaces === undefined ? 'Range' : `Range (${count(Math.round(spaces), 'space')})`,
    options: RANGES.map((value, band) => ({
      value,
      label: capitalised(value),
      hint: `Up to ${count(weapon.ranges[band] ?? 0, 'space')}, ${signed(RANGE_MODIFIERS[value])} to hit`,
    })),
    fallback: spaces === undefined ? (turns?.range ?? 'short') : (measured ?? 'extreme'),
  })
  if (turns) turns.range = range
  return range
}

/** All that counts to hit, apart from how each target moves. Cover or darkness half hides them. */
export function* askAim(
  table: Table,
  shooter: Character,
  target: Character,
  weapon: Weapon,
  range: Range,
): Procedure<Term[]> {
  const figure = turnOf(table, shooter)
  const isObscured = table.board?.cover(shooter.id, target.id) ?? table.board?.isInDark(target.id)
  const usual = isObscured ? [HALF_HIDDEN, ...figure.stances] : figure.stances
  const ticked = yield* toggles({
    key: 'circumstances',
    label: '',
    options: CIRCUMSTANCES.map(({ name, hit }) => ({
      value: name,
      label: `${name} ${signed(hit)}`,
    })),
    shown: 2,
    fallback: CIRCUMSTANCES.map(({ name }) => name).filter((name) => usual.includes(name)),
  })
  const pace = yield* askPace(table, shooter, { tucked: true })
  const { hurt, hurtArms } = asTheyStand(table, shooter)
  const isLeft = (shooter.sheet.gunHand === 'left') !== ticked.includes('Off hand')
  return nonZero([
    ...basicHit(shooter.sheet, weapon),
    { source: `${capitalised(range)} range`, value: RANGE_MODIFIERS[range] },
    { source: capitalised(weapon.name), value: weapon.scatter?.bonus ?? 0 },
    { source: capitalised(pace.name), value: pace.shooter },
    { source: `Shot ${figure.shots + 1}`, value: figure.shots * EACH_FURTHER_SHOT },
    ...hurt,
    { source: 'Wounded gun arm', value: hurtArms[isLeft ? 'left' : 'right'] ?? 0 },
    { source: 'The last blow', value: figure.nextRoll * PER_BRAWL_POINT },
    ...CIRCUMSTANCES.filter(({ name }) => ticked.includes(name)).map(({ name, hit }) => ({
      source: name,
      value: hit,
    })),
  ])
}

/** A wall or a barrel is taken to hide the legs, and a narrow gap all below the chest. */
export function askHardCover(
  table: Table,
  shooter: Character,
  target: Character,
  row?: string,
): Procedure<string[]> {
  const fallback = SHELTERED[table.board?.cover(shooter.id, target.id)?.kind ?? 'soft']
  return toggles({
    key: 'cover',
    label: 'Behind hard cover',
    row,
    options: locations().map(({ name }) => ({ value: name, label: capitalised(name) })),
    shown: fallback.length > 0 ? 0 : undefined,
    tucked: fallback.length === 0,
    fallback,
  })
}

/** The spaces within half its width of the target, and in the shooter's line. */
function spreadCells(board: Board, from: Cell, centre: Cell, width: number): Cell[] {
  const radius = (width - 1) / 2 / board.unitsPerCell
  return grown(board.grid, [centre], Math.floor(radius)).filter(
    (cell) => distance(board.grid, centre, cell) <= radius && !board.isWalledOff(from, cell),
  )
}

/** With a map, those standing within the width of the spread are ticked already. */
export function* askSpread(
  table: Table,
  shooter: Character,
  target: Character,
  width: number,
): Procedure<Character[]> {
  if (width === 0) return []
  const { board } = table
  const [from, centre] = [board?.cellOf(shooter.id), board?.cellOf(target.id)]
  const among = present(table)
    .filter((each) => each !== shooter && each !== target && isStanding(each))
    .sort((one, other) => Number(areOpposed(target, one)) - Number(areOpposed(target, other)))
  const cells = board && from && centre ? spreadCells(board, from, centre, width) : undefined
  return yield* askCaught(table, shooter, {
    key: 'spread',
    label: `Also in the spread, ${count(width, 'space')} wide`,
    among,
    inside: standingIn(board, cells ?? [], among),
    cells: cells && (() => cells),
    tucked: width === 1,
  })
}
