import { nonZero } from '@shared/explained'
import { ray } from '@shared/geometry/grid'
import { objection, show } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { takeStance } from '../character/conditions'
import { agilityOr, inHand, levelTerms } from '../character/numbers'
import { report } from '../character/report'
import { hexCount, isMidMove } from '../combat/budget'
import type { Deed, DeedContext } from '../combat/deed'
import { injure, oneStanceLower, rollDamage } from '../combat/harm'
import type { Manner } from '../combat/manner'
import { whyStuck } from '../combat/movement'
import { clearPart } from '../combat/obstacles'
import { pickFoe } from '../combat/targeting'
import { stateOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { FISTS } from '../model/gear'
import { assault } from './assault'
import { pickWeapon, whyNoShot } from './weapons'

const FARTHEST_SHOVE = 3

export const disarmPenalty = (reach: number): number => Math.min(0, reach - 5)

export function shoveHexes(con: number, targetCon: number): number {
  const advantage = con - targetCon
  return advantage <= -2 ? 0 : Math.min(FARTHEST_SHOVE, 1 + Math.max(0, advantage))
}

function* strike(doing: DeedContext, usual: Manner): Procedure {
  const { table, actor } = doing
  const target = yield* pickFoe(doing)
  const weapon = yield* pickWeapon(doing)
  yield* assault(doing, {
    name: 'Attack',
    verb: 'attacks',
    hasDice: true,
    usual,
    target,
    weapon,
    skill: levelTerms(actor.sheet, weapon.skill),
    *land(manner, working) {
      const blows = [yield* rollDamage(actor, weapon.damage, manner === 'strong')]
      const text = `${actor.name} hits ${target.name} with the ${weapon.name}`
      yield* injure(table, target, { blows, text, by: actor, working })
    },
  })
}

const ATTACKING = { group: 'Attack', time: 'standard', canFinishMove: true } as const

export const attack: Deed = {
  ...ATTACKING,
  id: 'attack',
  label: 'Attack',
  icon: 'crossed-swords',
  key: 'A',
  whyNot: (actor) => whyNoShot(actor),
  perform: (doing) => strike(doing, 'plain'),
}

export const allOutAttack: Deed = {
  ...attack,
  id: 'all-out-attack',
  label: 'All-Out Attack',
  icon: 'sword-clash',
  key: 'O',
  canFinishMove: false,
  perform: (doing) => strike(doing, 'determined'),
}

export const moveAndAttack: Deed = {
  ...attack,
  id: 'move-and-attack',
  label: 'Move and Attack',
  icon: 'run',
  key: 'V',
  // In the middle of a Move, Attack does the same.
  suits: (actor, table) => !isMidMove(stateOf(table, actor).spent),
  whyNot: (actor) => whyStuck(actor) ?? whyNoShot(actor),
  perform: (doing) => strike(doing, 'moving'),
}

export const disarm: Deed = {
  ...ATTACKING,
  id: 'disarm',
  label: 'Disarm',
  icon: 'drop-weapon',
  *perform(doing) {
    const { table, actor } = doing
    const target = yield* pickFoe(doing)
    const weapon = yield* pickWeapon(doing)
    const held = inHand(target.sheet)
    if (!held.arm) yield* objection(table, 'unarmed', `${target.name} holds no weapon.`)
    const penalty = { source: `Disarm at reach ${held.reach}`, value: disarmPenalty(held.reach) }
    yield* assault(doing, {
      name: 'Disarm',
      verb: 'disarms',
      hasDice: false,
      target,
      weapon,
      skill: [...levelTerms(actor.sheet, weapon.skill), ...nonZero([penalty])],
      *land(_, detail) {
        const { arm } = held
        const cell = table.board?.cellOf(target.id)
        if (arm) arm.place = 'dropped'
        if (arm) arm.state.fellAt = cell && { ...cell }
        const text = `${actor.name} disarms ${target.name}${arm ? `: the ${arm.name} falls` : ''}.`
        report(table, [actor, target], text, { detail, tone: 'warn' })
      },
    })
  },
}

/** Straight back, as far as is clear. Returns the hexes gone. */
function* push(table: Table, by: Character, target: Character, hexes: number): Procedure<number> {
  const { board } = table
  const [from, at] = [board?.cellOf(by.id), board?.cellOf(target.id)]
  if (!board || !from || !at) return hexes
  const line = ray(board.grid, at, { q: 2 * at.q - from.q, r: 2 * at.r - from.r }, hexes)
  const cells = clearPart(table, [target, by], at, line)
  yield* show({ cells })
  board.place(target.id, cells.at(-1) ?? at)
  return cells.length
}

export const shove: Deed = {
  ...ATTACKING,
  id: 'shove',
  label: 'Shove',
  icon: 'push',
  *perform(doing) {
    const { table, actor } = doing
    const target = yield* pickFoe(doing)
    yield* assault(doing, {
      name: 'Shove',
      verb: 'shoves',
      hasDice: false,
      target,
      weapon: FISTS,
      skill: agilityOr(actor.sheet, 'Wrestling'),
      *land(_, detail) {
        const force = shoveHexes(actor.sheet.con, target.sheet.con)
        const hexes = yield* push(table, actor, target, force)
        if (hexes < force) takeStance(target, oneStanceLower(target.sheet.stance))
        const back = hexes > 0 ? ` back ${hexCount(hexes)}` : ''
        const ending =
          hexes < force
            ? ` into an obstacle, and leaves them ${target.sheet.stance}`
            : force === 0
              ? ', who is too heavy to budge'
              : ''
        report(table, [actor, target], `${actor.name} shoves ${target.name}${back}${ending}.`, {
          detail,
        })
      },
    })
  },
}
