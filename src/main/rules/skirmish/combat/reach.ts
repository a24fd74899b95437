import { nonZero } from '@shared/explained'
import type { Term } from '@shared/explained'
import { askNumber } from '../../core/ask'
import { areWalledApart } from '../../core/movement'
import type { Procedure } from '../../core/procedure'
import { isDead, movement } from '../character/numbers'
import { UNARMED } from '../model/catalogue'
import type { Character, Table } from '../model/game'
import { COVER_PENALTY, DARK_PENALTY } from '../model/house-rules'

/** With no map, everyone is toe to toe but for those who have moved away this round. */
function likelyRange(table: Table, target: Character): number {
  const { order, outcome } = table.fight?.turns.steps.find(({ id }) => id === target.id) ?? {}
  const hasFled = order?.kind === 'move' && !order.target && outcome && !outcome.isDiscarded
  return UNARMED.reach + (hasFled ? movement(table, target.sheet) : 0)
}

const tooFar = ({ name }: Character, range: number, reach: number): string =>
  `${name} is ${Math.ceil(range)} m away, and the reach is ${reach} m`

/** Why an action cannot touch its target now. */
export function* whyUntouchable(
  table: Table,
  actor: Character,
  target: Character,
  reach: number,
): Procedure<string | undefined> {
  if (isDead(table, target)) return `${target.name} is dead`
  if (target.id === actor.id) return undefined
  const range =
    table.board?.range(actor.id, target.id) ??
    (yield* askNumber({
      key: 'range',
      label: `Metres from ${actor.name} to ${target.name}`,
      min: 0,
      max: 9999,
      fallback: likelyRange(table, target),
      tucked: true,
    }))
  if (range > reach) return tooFar(target, range, reach)
  return areWalledApart(table.board, actor.id, target.id) ? 'a wall is in the way' : undefined
}

/** What the map shows to be wrong with a target already, when an action is declared. */
export function whyOutOfReach(
  { board }: Table,
  actor: Character,
  target: Character,
  reach: number,
): string | undefined {
  const range = board?.range(actor.id, target.id) ?? 0
  if (range > reach) return tooFar(target, range, reach)
  return areWalledApart(board, actor.id, target.id) ? `A wall hides ${target.name}` : undefined
}

/** What the map takes from an attack's accuracy. */
export function hindrancesOf(table: Table, actor: Character, target: Character): Term[] {
  const [isCovered, isDark] = [
    table.board?.cover(actor.id, target.id),
    table.board?.isInDark(target.id),
  ]
  return nonZero([
    { source: 'Cover', value: isCovered ? -table.houseRule(COVER_PENALTY) : 0 },
    { source: 'Darkness', value: isDark ? -table.houseRule(DARK_PENALTY) : 0 },
  ])
}
