/** The cone of a Full-Auto Attack: who is in it, and what the shots do to them. */
import { count } from '@shared/words'
import { askNumber, say } from '../../core/ask'
import { askCaught } from '../../core/caught'
import { byNearness } from '../../core/movement'
import { nested } from '../../core/nested'
import type { Procedure } from '../../core/procedure'
import { present } from '../../core/table'
import { inHand, isOut, levelTerms } from '../character/numbers'
import { report } from '../character/report'
import { deliver, rollToHit } from '../combat/blow'
import { coneCells, isInCone } from '../combat/cone'
import type { Cone } from '../combat/cone'
import type { DeedContext } from '../combat/deed'
import { injure, rollDamage } from '../combat/harm'
import { mannerTerms } from '../combat/manner'
import type { Manner } from '../combat/manner'
import { inOrder } from '../combat/order'
import { askCover, askDarkness, markTerms } from '../combat/targeting'
import type { Character, Table } from '../model/game'
import { longestRange } from '../model/gear'
import type { Weapon } from '../model/gear'

export const SPRAY = -2
const SHOTS_A_HIT = 2

export interface Burst {
  weapon: Weapon
  step: number
  recoil: number
  shots: number
  manner: Manner
}

/** Everyone still on their feet but the shooter, in initiative order. */
export const exposed = (table: Table, actor: Character): Character[] =>
  [...new Set([...inOrder(table), ...present(table)])].filter(
    (figure) => figure.id !== actor.id && !isOut(figure),
  )

export function coneAt(table: Table, actor: Character, target: Character): Cone | undefined {
  const [from, toward] = [table.board?.cellOf(actor.id), table.board?.cellOf(target.id)]
  return from && toward && { from, toward, length: longestRange(inHand(actor.sheet)) }
}

/** Nearest first, friends included. */
export function caughtIn(table: Table, actor: Character, cone: Cone): Character[] {
  const { board } = table
  const caught = exposed(table, actor).filter(({ id }) => {
    const cell = board?.cellOf(id)
    return board && cell && isInCone(board, cone, cell)
  })
  return byNearness(board, actor.id, caught)
}

/** Those in the cone are ticked, or `usual` if there is no map to say. */
export function lineOfFire(
  { table, actor }: DeedContext,
  cone: Cone | undefined,
  usual: Character[],
): Procedure<Character[]> {
  const { board } = table
  return askCaught(table, actor, {
    label: 'In the cone',
    among: exposed(table, actor),
    inside: cone ? caughtIn(table, actor, cone) : usual,
    cells: board && cone ? () => coneCells(board, cone) : undefined,
  })
}

/** Measured on a map. Without one, the GM says how far off each of several is. */
function* nearestFirst(
  { table, actor }: DeedContext,
  targets: Character[],
  usual: number,
): Procedure<{ target: Character; hexes: number }[]> {
  const ranged = []
  for (const target of targets) {
    const asked = { key: `range-${target.id}`, label: target.name, row: 'Range in hexes' }
    const measured = table.board?.range(actor.id, target.id) ?? (targets[1] ? undefined : usual)
    const hexes = measured ?? (yield* askNumber({ ...asked, min: 1, max: 999, fallback: usual }))
    ranged.push({ target, hexes: Math.round(hexes) })
  }
  return ranged.sort((one, other) => one.hexes - other.hexes)
}

/** Damage first, then a roll against each in turn. Returns whether any roll succeeded. */
export function* spray(
  doing: DeedContext,
  burst: Burst,
  caught: Character[],
  range: number,
): Procedure<boolean> {
  const { table, actor } = doing
  const { weapon, step, manner } = burst
  let { shots } = burst
  let hasHit = false
  const targets = yield* nearestFirst(
    doing,
    caught.filter((figure) => !isOut(figure)),
    range,
  )
  const fate = targets.length > 0 ? 'in a cone' : 'into empty air'
  report(table, [actor], `${actor.name} sprays ${count(shots, 'shot')} ${fate}.`)
  if (targets.length === 0) return false

  const blows = [yield* rollDamage(actor, weapon.damage, manner === 'strong')]
  const skill = [...levelTerms(actor.sheet, weapon.skill), { source: 'Cone', value: SPRAY }]
  const extra = yield* mannerTerms(manner, true)
  for (const { target, hexes } of targets) {
    if (shots <= 0) {
      yield* say(`No shots are left for ${target.name}.`)
      break
    }
    const row = { row: target.name }
    const cover = yield* nested(target.id, askCover(doing, target, row))
    const darkness = yield* nested(target.id, askDarkness(doing, target, row))
    const terms = [...skill, ...markTerms(target, hexes, step), ...cover, ...darkness, ...extra]
    const label = `To hit ${target.name}, with ${count(shots, 'shot')} left`
    const toHit = yield* nested(target.id, rollToHit(actor, label, terms))
    const text = `${actor.name}’s spray hits ${target.name}`
    const land = (_: number, working: string): Procedure =>
      injure(table, target, { blows, text, by: actor, working })
    const blow = { attacker: actor, target, name: 'spray', land }
    shots -= SHOTS_A_HIT * (yield* nested(target.id, deliver(table, blow, toHit)))
    hasHit ||= toHit.isSuccess
  }
  return hasHit
}
