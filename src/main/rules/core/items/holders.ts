/** Everything is somewhere: on a character, in a hoard, or lying loose at any other location. */
import { characterRef } from '@shared/log'
import { ref } from '@shared/ref'
import type { Ref } from '@shared/ref'
import type { Character } from '../character'
import { coinCount } from '../currency'
import type { Hoard } from '../gear'
import { SLACK } from '../item'
import type { Belongings } from '../item'
import { isAt } from '../location'
import { party } from '../table'
import type { Table } from '../table'

export interface Holder {
  location: Ref
  /** As a sentence has it: "Marl", "the stash", "the ground". */
  name: string
  has: Belongings
  who?: Character
  hoard?: Hoard
}

/** What lay on the ground before places held things. It is at hand until it is taken or left. */
export const GROUND = ref('hoard', 'ground')
export const STASH = ref('hoard', 'stash')

export const isEmpty = ({ gear, coins }: Belongings): boolean =>
  gear.length === 0 && coinCount(coins) === 0

export const holderOf = (who: Character): Holder => ({
  location: characterRef(who),
  name: who.name,
  has: who.sheet,
  who,
})

function hoardName({ id, name }: Hoard): string {
  if (id === STASH.id) return 'the stash'
  return name === '' ? 'the ground' : /^the |^\p{Lu}\S*['’]s /iu.test(name) ? name : `the ${name}`
}

export const holderOfHoard = (hoard: Hoard): Holder => ({
  location: ref('hoard', hoard.id),
  name: hoardName(hoard),
  has: hoard,
  hoard,
})

/** A room, a map or a place needs nothing of its own to hold things: they lie in a pile there. */
export function holderAt(table: Table, location: Ref): Holder {
  if (location.kind === 'character') return holderOf(table.character(location.id))
  const { hoards } = table.ruleset.gear
  const { kind, id } = location
  const blank = (given: object): Hoard => hoards.schema.parse(given)
  const hoard =
    kind !== 'hoard'
      ? (table.records.allWith(hoards, 'at', location).find(({ name }) => name === '') ??
        blank({ id: `pile:${kind}:${id}`, at: location }))
      : id === STASH.id
        ? (table.records.find(hoards, id) ?? blank({ id, name: 'Stash', isParty: true }))
        : table.records.get(hoards, id)
  return { ...holderOfHoard(hoard), location }
}

/** A loose pile is a record only for as long as something lies in it. */
export function keep(table: Table, { hoard }: Holder): void {
  const { hoards } = table.ruleset.gear
  if (hoard?.name === '' && isEmpty(hoard)) table.records.remove(hoards, hoard.id)
  else if (hoard) table.records.put(hoards, hoard)
}

export function weightIn(table: Table, { has }: Holder): number {
  const plain = has.gear.reduce((sum, { weight, count }) => sum + weight * count, 0)
  return table.ruleset.gear.weigh?.(has) ?? Math.ceil(plain - SLACK)
}

export const groundAt = (table: Table, who: Character): Holder =>
  holderAt(table, table.groundUnder(who))

/** The stash, and then the party's carts and chests. */
export const partyHoards = (table: Table): Holder[] => [
  holderAt(table, STASH),
  ...table.records
    .allWith(table.ruleset.gear.hoards, 'isParty', true)
    .filter(({ id }) => id !== STASH.id)
    .map(holderOfHoard),
]

/** What is to be found at a location: anything loose, and then each hoard. */
export function holdersAt(table: Table, location: Ref): Holder[] {
  const loose = holderAt(table, location)
  const hoards =
    location.kind === 'hoard'
      ? []
      : table.records.allWith(table.ruleset.gear.hoards, 'at', location)
  const named = hoards.filter(({ name }) => name !== '').map(holderOfHoard)
  return isEmpty(loose.has) && !loose.hoard?.name ? named : [loose, ...named]
}

/** What is to be found where play is, and wherever the party's members stand there. */
export function holdersHere(table: Table): Holder[] {
  const underfoot = party(table)
    .filter((who) => isAt(who, table.here))
    .map((who) => table.groundUnder(who))
  const old = table.records.find(table.ruleset.gear.hoards, GROUND.id) ? [GROUND] : []
  const places = new Map([...old, ...underfoot, table.here].map((at) => [locationAnswer(at), at]))
  return [...places.values()].flatMap((at) => holdersAt(table, at))
}

/** A location as the answer to a question. A character's is their id, as for any target. */
export const locationAnswer = ({ kind, id }: Ref): string =>
  kind === 'character' ? id : `${kind}:${id}`

export function answeredLocation(answer: string): Ref {
  const [kind = '', ...id] = answer.split(':')
  return id.length > 0 ? ref(kind, id.join(':')) : ref('character', answer)
}
