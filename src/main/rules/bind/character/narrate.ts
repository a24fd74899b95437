import type { Tone } from '@shared/blocks'
import { sideOf } from '@shared/characters'
import type { Audience, EventKind } from '@shared/log'
import { numeral } from '@shared/words'
import type { Character, Table } from '../model/game'
import { penalty } from './load'

export const isFriend = (who: Character): boolean => sideOf(who) === 'party'

/** A foe's own numbers are for the Judge alone. */
export const audienceFor = (who: Character): Audience => (isFriend(who) ? 'everyone' : 'gm')

export const kindNow = ({ fight }: Table): EventKind => (fight ? 'fight' : 'character')

/** Logs something that everyone at the table sees happen. */
export function tell(
  table: Table,
  who: Character[],
  text: string,
  detail?: string,
  tone?: Tone,
): void {
  table.log({ kind: kindNow(table), text, who, detail, tone })
}

/** Logs a change to one character's sheet. */
export function record(table: Table, kind: EventKind, who: Character, text: string): void {
  table.log({ kind, text, who: [who], audience: audienceFor(who) })
}

/** Call before a change. The result words what it did to their Weight penalty, if anything. */
export function watchPenalty(table: Table, who: Character): () => string {
  const before = penalty(table, who)
  return () => {
    const after = penalty(table, who)
    if (after === before) return ''
    return ` ${who.name} ${after === 0 ? 'has no penalty now' : `is now at ${numeral(after)}`}.`
  }
}
