/** The one way that the clock moves. */
import { IN_PLAY } from '@shared/characters'
import { dayOf } from './calendar/calendar'
import type { Character } from './character'
import { isDead } from './incapacity'
import { DONE } from './procedure'
import type { Procedure } from './procedure'
import { fighters, party } from './table'
import type { Game, Table } from './table'
import type { Elapsed, Period, Spent, Timer } from './timer'

/** A stretch of the clock that one character has just lived through. */
export type Span = Period & Spent

export const BUSY: Spent = { isResting: false, isCaredFor: false, nightsSlept: 0 }

export function* passTime<G extends Game>(
  table: Table<G>,
  seconds: number,
  spentBy?: Elapsed['spentBy'],
): Procedure {
  const from = table.now
  const to = (table.now += seconds)
  for (const timer of table.timers) yield* timer.elapse(table, { from, to, spentBy })
}

/** Infinity if nothing is due. */
export const nextStop = <G extends Game>(table: Table<G>): number =>
  Math.min(
    ...table.timers
      .flatMap((timer) => timer.nextStop?.(table) ?? [])
      .filter((at) => at > table.now),
  )

export const passRound = <G extends Game>(table: Table<G>): Procedure =>
  passTime(table, table.ruleset.roundSeconds(table))

/** Every ruleset's rounds turn over here. */
export function* beginRound<G extends Game>(table: Table<G>, word = 'Round'): Procedure {
  if (!table.fight) return
  const text = `${word} ${++table.fight.round} begins.`
  table.log({ kind: 'fight', audience: 'everyone', text, tone: 'faint' })
  yield* passRound(table)
}

/**
 * A round costs only what its fighters do, and an hour passes by the strangers whom it would not
 * change. A new day reaches everyone.
 */
function reachedBy<G extends Game>(table: Table<G>, { from, to }: Period): Character<G['sheet']>[] {
  if (dayOf(from) !== dayOf(to)) return table.characters(...IN_PLAY, 'reserve')
  if (table.fight) return fighters(table)
  const strangers = table.unsettled().filter(({ role }) => role === 'foe' || role === 'bystander')
  return [...party(table), ...strangers, ...table.characters('reserve')]
}

/** A timer for what time does to each of the living. Those who are away feel only `whileAway`. */
export const characterTimer = <G extends Game>(
  live: (table: Table<G>, who: Character<G['sheet']>, span: Span) => Procedure | void,
  whileAway?: (table: Table<G>, who: Character<G['sheet']>, period: Period) => void,
): Timer<Table<G>> => ({
  *elapse(table, { from, to, spentBy }) {
    const period = { from, to }
    const busy = { from, to, ...BUSY }
    for (const who of reachedBy(table, period)) {
      if (isDead(table, who)) continue
      if (who.presence === 'away') whileAway?.(table, who, period)
      else yield* live(table, who, spentBy ? { ...period, ...spentBy(who) } : busy) ?? DONE
    }
  },
})
