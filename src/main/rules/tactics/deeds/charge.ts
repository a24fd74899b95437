import { distance, ray } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import { askNumber, confirm, objection, show, title } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { takeStance } from '../character/conditions'
import { agilityOr, isOut, moveOf } from '../character/numbers'
import { report } from '../character/report'
import { deliver, rollToHit } from '../combat/blow'
import { hexCount, spend } from '../combat/budget'
import type { Deed, DeedContext } from '../combat/deed'
import { injure, keepFooting } from '../combat/harm'
import { mannerTerms } from '../combat/manner'
import { walk, whyStuck } from '../combat/movement'
import { clearPart } from '../combat/obstacles'
import { askDarkness, askRange, pickFoe } from '../combat/targeting'
import { stateOf } from '../model/game'
import type { Character } from '../model/game'

const RUN_THROUGH = 2

interface Line {
  /** Hexes from the start to two past the target. */
  length: number
  /** The free hexes before the target, and those after. */
  runUp: Cell[]
  runOut: Cell[]
  /** All that is clear of walls and figures, to light up. */
  cells: Cell[]
  crash?: 'before' | 'after'
}

function lineOn({ table, actor }: DeedContext, target: Character): Line | undefined {
  const { board } = table
  const [from, at] = [board?.cellOf(actor.id), board?.cellOf(target.id)]
  if (!board || !from || !at) return undefined
  const farthest = Math.ceil(distance(board.grid, from, at)) + target.size + RUN_THROUGH
  const whole = ray(board.grid, from, at, farthest)
  const isTarget = (cell: Cell): boolean => board.occupant(cell) === target.id
  const [enters, leaves] = [whole.findIndex(isTarget), whole.findLastIndex(isTarget) + 1]
  if (enters < 0) return undefined
  const line = whole.slice(0, leaves + RUN_THROUGH)
  const cells = clearPart(table, [actor, target], from, line)
  const crash =
    cells.length === line.length ? undefined : cells.length > enters ? 'after' : 'before'
  return {
    length: line.length,
    runUp: cells.slice(0, enters),
    runOut: cells.slice(leaves),
    cells,
    crash,
  }
}

function* askLine(): Procedure<Line> {
  const range = yield* askRange(2)
  const label = 'A wall is close behind the target'
  const hasWall = yield* confirm({ key: 'wall', label, fallback: false, tucked: true })
  const crash = hasWall ? 'after' : undefined
  return { length: range + RUN_THROUGH, runUp: [], runOut: [], cells: [], crash }
}

const whyNoCharge = (actor: Character): string | undefined =>
  whyStuck(actor) ??
  (actor.sheet.stance === 'standing' ? undefined : 'A Charge starts from Standing.')

/** Returns whether the roll to hit succeeded. */
function* collide(
  { table, actor }: DeedContext,
  target: Character,
  damage: number,
): Procedure<boolean> {
  const isBraced = ['guard', 'double'].includes(stateOf(table, target).allOut ?? '')
  const terms = [
    ...agilityOr(actor.sheet, 'Brawling'),
    ...(yield* askDarkness({ table }, target)),
    ...(yield* mannerTerms('plain', false)),
  ]
  const toHit = yield* rollToHit(actor, 'To hit', terms)
  const text = `${actor.name} runs through ${target.name}`
  const land = (_: number, working: string): Procedure =>
    injure(table, target, { blows: [damage], text, by: actor, working })
  yield* deliver(table, { attacker: actor, target, name: 'Charge', land }, toHit)
  if (toHit.isSuccess && isBraced) {
    const jolt = `${actor.name} meets ${target.name}’s All-Out Defend`
    yield* injure(table, actor, { blows: [Math.floor(damage / 2)], text: jolt })
  }
  return toHit.isSuccess
}

export const charge: Deed = {
  id: 'charge',
  label: 'Charge',
  icon: 'charging-bull',
  key: 'C',
  group: 'Attack',
  time: 'standard',
  whyNot: whyNoCharge,
  *perform(doing) {
    const { table, actor } = doing
    const target = yield* pickFoe(doing)
    yield* title(`${actor.name} charges ${target.name}`)
    const line = lineOn(doing, target) ?? (yield* askLine())
    const warning = line.crash && `The line is blocked ${line.crash} ${target.name}: a crash.`
    yield* show({ cells: line.cells, text: warning, tone: 'warn' })

    const { spent } = stateOf(table, actor)
    const top = Math.max(1, moveOf(actor.sheet) - spent.hexes)
    const tooFar = `Ending 2 hexes past ${target.name} takes Speed ${line.length}, and ${actor.name} has ${top}.`
    const reason = whyNoCharge(actor) ?? (line.length > top ? tooFar : undefined)
    yield* spend(table, actor, 'standard', 'Charge')
    if (reason) yield* objection(table, 'no-charge', reason)
    const label = `Effective Speed, times CON ${actor.sheet.con} in damage`
    const speed = yield* askNumber({ key: 'speed', label, min: 1, max: top, fallback: top })
    const damage = speed * actor.sheet.con

    report(
      table,
      [actor, target],
      `${actor.name} charges ${hexCount(line.length)} at ${target.name}.`,
    )
    spent.hexes = Math.max(1, moveOf(actor.sheet))
    if (!(yield* doing.provoke('moves'))) return
    if (!(yield* walk(doing, { cells: line.runUp, cost: 0 }))) return
    if (!(yield* doing.provoke('nears')) || !(yield* doing.provoke('attacks'))) return
    const hasHit = line.crash !== 'before' && (yield* collide(doing, target, damage))
    if (isOut(actor) || !(yield* walk(doing, { cells: line.runOut, cost: 0 }))) return
    if (line.crash) {
      takeStance(actor, 'prone')
      const text = `${actor.name} crashes, and falls prone`
      yield* injure(table, actor, { blows: [Math.floor(damage / 2)], text })
    } else if (!hasHit) yield* keepFooting(table, actor)
  },
}
