import { grown } from '@shared/geometry/cells'
import { distance } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import type { Board } from '../../core/board'
import { askCaught, standingIn } from '../../core/caught'
import { changesTo } from '../../core/common-sheet'
import { nested } from '../../core/nested'
import type { Procedure } from '../../core/procedure'
import { present } from '../../core/table'
import { grownTerms, isDead, isWarded, mana } from '../character/numbers'
import { BURST_RADIUS_M, SPELL_ACCURACY, SPELL_RANGE_M, spells, WARD } from '../model/catalogue'
import type { Spell } from '../model/catalogue'
import type { Character, OrderOf, Table } from '../model/game'
import { heal, markOf, strike } from './blow'
import type { Plan } from './orders'
import { hindrancesOf, whyUntouchable } from './reach'

export const isDamageSpell = (table: Table, name: string): boolean =>
  ['harm', 'burst'].includes(table.content(spells).called(name)?.effect ?? '')

const isWithin = (board: Board, from: Cell, to: Cell, metres: number): boolean =>
  distance(board.grid, from, to) * board.unitsPerCell <= metres && !board.isWalledOff(from, to)

export function burstCells(board: Board, spot: Cell): Cell[] {
  const radius = Math.floor(BURST_RADIUS_M / Math.max(0.25, board.unitsPerCell))
  return grown(board.grid, [spot], radius).filter((cell) =>
    isWithin(board, spot, cell, BURST_RADIUS_M),
  )
}

/** Whom a spell would touch now, or why it cannot be cast. A burst falls on its spot, whoever has left it. */
function* touched(
  table: Table,
  caster: Character,
  spell: Spell,
  target: Character,
  spot?: Cell,
): Procedure<Character[] | string> {
  const { board } = table
  const from = board?.cellOf(caster.id)
  const burst = {
    label: `Within ${BURST_RADIUS_M} m of the ${spell.name}`,
    among: present(table).filter((each) => !isDead(table, each)),
  }
  if (board && from && spot) {
    if (!isWithin(board, from, spot, SPELL_RANGE_M)) return 'the spot is out of range or sight'
    const cells = burstCells(board, spot)
    const inside = standingIn(board, cells, burst.among)
    return yield* askCaught(table, caster, { ...burst, inside, cells: () => cells })
  }
  const reason = yield* whyUntouchable(table, caster, target, SPELL_RANGE_M)
  if (reason || spell.effect !== 'burst') return reason ?? [target]
  return yield* askCaught(table, caster, { ...burst, inside: [target] })
}

function ward(table: Table, caster: Character, target: Character): string {
  const { fight } = table
  if (fight) {
    const from = isWarded(table, target) ? fight.round : fight.round + 1
    fight.turns.wards[target.id] = { from, to: fight.round + WARD.rounds }
  }
  const outcome = `${target.name} is warded for the next ${WARD.rounds} rounds`
  table.log({
    kind: 'fight',
    audience: 'everyone',
    text: `${caster.name} casts ward: ${outcome}.`,
    who: [caster, target],
    tone: 'arcane',
  })
  return outcome
}

export function* planSpell(
  table: Table,
  caster: Character,
  order: OrderOf<'cast'>,
  target: Character,
): Procedure<Plan> {
  const spell = table.content(spells).called(order.spell)
  if (!spell) return 'there is no such spell'
  if (mana(table, caster.sheet) < spell.mana)
    return `it takes ${spell.mana} mana, and that is more than is left`
  const caught = yield* touched(table, caster, spell, target, order.spot)
  if (typeof caught === 'string') return caught

  const { name, dice, effect } = spell
  const accuracy = [
    ...grownTerms(table, caster.sheet, 'accuracy'),
    { source: 'Spell', value: SPELL_ACCURACY },
    ...changesTo(caster.sheet, 'accuracy'),
  ]
  const blows = caught.map((each) => ({
    ...markOf(table, each),
    armour: 0,
    attacker: caster,
    name,
    dice,
    accuracy,
    hindrances: effect === 'burst' ? [] : hindrancesOf(table, caster, each),
  }))
  return function* () {
    caster.sheet.manaSpent += spell.mana
    if (effect === 'ward') return ward(table, caster, target)
    if (effect === 'heal')
      return yield* heal(table, caster, target, dice, `${caster.name} casts ${name}`)
    const outcomes: string[] = []
    for (const blow of blows) outcomes.push(yield* nested(blow.target.id, strike(table, blow)))
    if (blows.length === 0) {
      table.log({
        kind: 'fight',
        audience: 'everyone',
        text: `${caster.name}’s ${name} catches nobody.`,
        who: [caster],
      })
    }
    return outcomes.join('; ') || 'Catches nobody'
  }
}
