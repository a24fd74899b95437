/** Who can act, and who can be acted on. */
import { refuse } from '@shared/refusal'
import { objection } from './ask'
import type { Character, Incapacity } from './character'
import type { Procedure } from './procedure'
import type { Game, Table } from './table'
import { present } from './table'

/** What an action needs of whoever it is done by, or to. */
export type Need = 'ability' | 'life' | 'nothing'

type Test = <G extends Game>(table: Table<G>, who: Character<G['sheet']>) => boolean

const WORDS: Record<Incapacity, string> = {
  dead: 'is dead',
  dying: 'is dying',
  unconscious: 'is unconscious',
  out: 'is out of the fight',
  retired: 'is retired',
  fled: 'has fled',
}

export const isDead: Test = (table, who) => table.ruleset.incapacity(table, who) === 'dead'

/** Here or not, they could do nothing. Those who ran are on their feet. */
export const isDown: Test = (table, who) =>
  (table.ruleset.incapacity(table, who) ?? 'fled') !== 'fled'

export const canAct: Test = (table, who) =>
  who.presence === 'present' && !table.ruleset.incapacity(table, who)

/** Everyone here who can still be hurt, healed or given anything. */
export const living = <G extends Game>(table: Table<G>): Character<G['sheet']>[] =>
  present(table).filter((who) => !isDead(table, who))

export function whyUnable<G extends Game>(
  table: Table<G>,
  who: Character<G['sheet']>,
): string | undefined {
  const incapacity = table.ruleset.incapacity(table, who)
  if (incapacity) return `${who.name} ${WORDS[incapacity]}.`
  return who.presence === 'present' ? undefined : `${who.name} is ${who.presence}.`
}

/** Death is no ruling to overrule: the GM undoes it, or edits the sheet. */
export function* checkAble<G extends Game>(
  table: Table<G>,
  who: Character<G['sheet']>,
  need: Need = 'ability',
): Procedure {
  const reason = need !== 'nothing' && whyUnable(table, who)
  if (!reason) return
  if (isDead(table, who)) refuse(reason)
  if (need === 'ability') yield* objection(table, `unable-${who.id}`, reason)
}
