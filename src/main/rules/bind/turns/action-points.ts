import { total } from '@shared/explained'
import { numeral } from '@shared/words'
import type { Offer } from '../../core/action'
import { objection } from '../../core/ask'
import type { Incapacity } from '../../core/character'
import { isUnder, liftEffects } from '../../core/conditions/lasting'
import { whyUnable } from '../../core/incapacity'
import type { Procedure } from '../../core/procedure'
import { tell } from '../character/narrate'
import { apTerms } from '../character/numbers'
import { gainEp, isDown, isDying } from '../character/pools'
import { TORPID_FLESH } from '../model/diseases'
import { turnOf } from '../model/game'
import type { Character, Table, Turn } from '../model/game'
import { HOLDING_BREATH } from '../model/modifiers'

/** Someone with no AP even at the start acts after everyone else, a round later for each point short. */
export function refillAp(table: Table, who: Character, turn: Turn): void {
  turn.ap = total(apTerms(table, who))
  turn.mayActSlowly = turn.ap <= 0 && turn.waited >= -turn.ap
  turn.waited = turn.ap > 0 || turn.mayActSlowly ? 0 : turn.waited + 1
}

export function incapacity(table: Table, who: Character): Incapacity | undefined {
  const { sheet } = who
  if (isDown(sheet)) return sheet.isDead ? 'dead' : isDying(sheet) ? 'dying' : 'unconscious'
  return turnOf(table, who)?.hasFled ? 'fled' : undefined
}

export const isStanding = (table: Table, who: Character): boolean => !incapacity(table, who)

function whyNoAp(table: Table, who: Character): string | undefined {
  const turn = turnOf(table, who)
  if (!turn || turn.ap > 0 || turn.mayActSlowly) return undefined
  return `${who.name} has ${numeral(turn.ap)} AP, and can only resist until the next round.`
}

export const whyNotAct = (table: Table, who: Character): string | undefined =>
  whyUnable(table, who) ?? whyNoAp(table, who)

export const costing = (table: Table, who: Character, ap: number): Offer => ({
  cost: `${ap} AP`,
  whyNot: whyNotAct(table, who),
})

export function* readyToAct(table: Table, who: Character): Procedure {
  const reason = isStanding(table, who) && whyNoAp(table, who)
  if (reason) yield* objection(table, 'cannot-act', reason)
}

/** For AP that a blow or a spell takes away. Outside a fight nothing is counted. */
export function stripAp(table: Table, who: Character, ap: number): void {
  const turn = turnOf(table, who)
  if (!turn || ap === 0) return
  turn.ap -= ap
  turn.run = 0
  if (turn.ap < 0 && isUnder(who.sheet, HOLDING_BREATH)) {
    liftEffects(who.sheet, ({ name }) => name === HOLDING_BREATH)
    tell(table, [who], `${who.name} is forced to take a breath.`)
  }
}

const TORPID_AP = 3

/** For resisting. */
export function loseAp(table: Table, who: Character, ap: number): void {
  const turn = turnOf(table, who)
  if (!turn) return
  stripAp(table, who, ap)
  const wasWithin = turn.spent <= TORPID_AP
  turn.spent += Math.max(0, ap)
  if (!wasWithin || turn.spent <= TORPID_AP || !isUnder(who.sheet, TORPID_FLESH)) return
  gainEp(who.sheet, 1)
  tell(table, [who], `${TORPID_FLESH} costs ${who.name} 1 EP.`)
}

/** For an action of their own, which passes the turn on. */
export function spendAp(table: Table, who: Character, ap: number): void {
  const turn = turnOf(table, who)
  if (!table.fight || !turn) return
  loseAp(table, who, ap)
  turn.mayActSlowly = false
  table.fight.turns.lastId = who.id
  table.fight.turns.nextId = null
}
