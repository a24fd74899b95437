/** What the players may know of characters. It is the same in every game. */
import { sideOf } from '@shared/characters'
import { characterRef } from '@shared/log'
import type { Audience, Tally, Verb, Weight } from '@shared/log'
import { rollCall } from '@shared/words'
import type { Character } from './character'
import type { Table } from './table'

/** For numbers, plans and rolls: the players know their own side's business, and nobody else's. */
export const audienceFor = (...who: Character[]): Audience =>
  who.length === 0 || who.some((one) => sideOf(one) === 'party') ? 'everyone' : 'gm'

export const isKnown = (who: Character): boolean => who.isMet || sideOf(who) === 'party'

/** "Goblin" for Goblin 2, so that a recap can count them. Anyone else goes by their name. */
function countedAs({ name, role, drawnFrom, trueName, publicName }: Character): string {
  const kind = trueName ? publicName : drawnFrom
  return role === 'foe' && kind && name.replace(/ \d+$/, '') === kind ? kind : name
}

/** That someone was met, fought or felled, or has died. */
export const tallyOf = (verb: Verb, who: Character): Tally => ({
  verb,
  what: countedAs(who),
  amount: 1,
  ref: characterRef(who),
})

/** Of the entry that tells of someone's fall or death. */
export const weightOfFall = ({ role }: Character): Weight => (role === 'foe' ? 'heavy' : 'grave')

/** From now on the players know of these. Whoever they knew already is passed over. */
export function meet(table: Pick<Table, 'log'>, characters: Character[]): void {
  const strangers = characters.filter((who) => !isKnown(who))
  if (strangers.length === 0) return
  for (const who of strangers) {
    who.isMet = true
    if (who.person) who.person.metAt = who.at
  }
  table.log({
    kind: 'character',
    audience: 'everyone',
    text: `They meet ${rollCall(strangers)}.`,
    who: strangers,
    tallies: strangers.map((who) => tallyOf('met', who)),
  })
}
