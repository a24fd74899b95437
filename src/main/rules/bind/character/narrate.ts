import { audienceFor } from '@main/rules/core/audience'
import type { Tone } from '@shared/blocks'
import { sideOf } from '@shared/characters'
import type { EventKind } from '@shared/log'
import { numeral } from '@shared/words'
import type { Character, Table } from '../model/game'
import { penalty } from './load'
import { bleeding } from './pools'

export const isFriend = (who: Character): boolean => sideOf(who) === 'party'

export const kindNow = ({ fight }: Table): EventKind => (fight ? 'fight' : 'character')

/** Logs something that everyone at the table sees happen. */
export function tell(
  table: Table,
  who: Character[],
  text: string,
  detail?: string,
  tone?: Tone,
): void {
  table.log({ kind: kindNow(table), audience: 'everyone', text, who, detail, tone })
}

/** Logs a change to one character's sheet. */
export function record(table: Table, kind: EventKind, who: Character, text: string): void {
  table.log({ kind, text, who: [who], audience: audienceFor(who) })
}

/** Call before a change. The result words what it did to their Weight penalty, if anything. */
export function watchPenalty(table: Table, who: Character): () => string {
  const before = penalty(table, who)
  const bledBefore = bleeding(who.sheet)?.count ?? 0
  return () => {
    const after = penalty(table, who)
    const bled = (bleeding(who.sheet)?.count ?? 0) - bledBefore
    const instead = bled > 0 ? ` Thinblood takes ${bled} HP instead.` : ''
    if (after === before) return instead
    return `${instead} ${who.name} ${after === 0 ? 'has no penalty now' : `is now at ${numeral(after)}`}.`
  }
}
