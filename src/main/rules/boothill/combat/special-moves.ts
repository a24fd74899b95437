/** Kick, Groin Strike, Throw and Pin, which have no table and rest on STB. */
import type { Term } from '@shared/explained'
import { refuse } from '@shared/refusal'
import { objection, title } from '../../core/ask'
import type { Band, Procedure } from '../../core/procedure'
import { liftProne } from '../character/gear'
import { isStanding, stb } from '../character/strength'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { land, rollToBrawl, takeRound, tell } from './brawl'
import { heldBy, letGo, PIN } from './holds'

export const STRIKES = {
  kick: { name: 'Kick', roll: -1, damage: 2 },
  groin: { name: 'Groin Strike', roll: -3, damage: 4 },
}

const STRIKE_NEEDS = 10
const WRESTLING_NEEDS = 11
const THROW_DAMAGE = 3

const needing = (least: number): Band[] => [
  { label: 'Miss', tone: 'faint', upTo: least - 1 },
  { label: 'Hit', tone: 'good' },
]

function* mustBeFree(table: Table, person: Character): Procedure {
  const { held } = turnOf(table, person)
  if (held) yield* objection(table, 'held', `${person.name} must first break the ${held.hold}.`)
}

export const strike = ({ name, roll, damage }: (typeof STRIKES)['kick']) =>
  function* (table: Table, attacker: Character, foe: Character): Procedure {
    yield* title(`${attacker.name} tries a ${name} on ${foe.name}`)
    yield* takeRound(table, attacker, foe)
    letGo(table, attacker)
    const terms = [{ source: name, value: roll }]
    const swing = yield* rollToBrawl(table, attacker, {
      label: name,
      terms,
      bands: needing(STRIKE_NEEDS),
    })
    if (swing.total < STRIKE_NEEDS) {
      return tell(table, attacker, foe, `${attacker.name}’s ${name} misses ${foe.name}.`, swing)
    }
    land(table, attacker, foe, { name, damage: [{ source: name, value: damage }] }, swing)
  }

const weights = (attacker: Character, foe: Character): Term[] => [
  { source: 'STB', value: stb(attacker.sheet) },
  { source: `${foe.name}’s STB`, value: -stb(foe.sheet) },
]

export function* throwDown(table: Table, attacker: Character, foe: Character): Procedure {
  yield* title(`${attacker.name} throws ${foe.name}`)
  yield* takeRound(table, attacker, foe)
  if (heldBy(table, attacker) !== foe) yield* objection(table, 'no-hold', 'A Throw needs a hold.')
  const question = {
    label: 'Throw',
    terms: weights(attacker, foe),
    bands: needing(WRESTLING_NEEDS),
  }
  const swing = yield* rollToBrawl(table, attacker, question)
  if (swing.total < WRESTLING_NEEDS) {
    return tell(table, attacker, foe, `${attacker.name} fails to throw ${foe.name}.`, swing)
  }
  Object.assign(turnOf(table, foe), { held: null, isProne: true })
  foe.sheet.isMounted = false
  land(
    table,
    attacker,
    foe,
    { name: 'Throw', damage: [{ source: 'Throw', value: THROW_DAMAGE }] },
    swing,
  )
  if (isStanding(foe))
    table.log({ kind: 'fight', audience: 'everyone', text: `${foe.name} is prone.`, who: [foe] })
}

export function* pin(table: Table, attacker: Character, foe: Character): Procedure {
  yield* title(`${attacker.name} pins ${foe.name}`)
  yield* takeRound(table, attacker, foe)
  yield* mustBeFree(table, attacker)
  const figure = turnOf(table, foe)
  if (!figure.isProne) yield* objection(table, 'not-prone', 'A Pin needs a prone foe.')
  letGo(table, attacker)
  const question = { label: 'Pin', terms: weights(attacker, foe), bands: needing(WRESTLING_NEEDS) }
  const swing = yield* rollToBrawl(table, attacker, question)
  const isPinned = swing.total >= WRESTLING_NEEDS
  if (isPinned) figure.held = { by: attacker.id, hold: PIN.name }
  tell(
    table,
    attacker,
    foe,
    `${attacker.name} ${isPinned ? 'pins' : 'fails to pin'} ${foe.name}.`,
    swing,
  )
}

export function* rise(table: Table, person: Character): Procedure {
  const figure = turnOf(table, person)
  if (!figure.isProne) refuse(`${person.name} is not prone.`)
  yield* takeRound(table, person)
  yield* mustBeFree(table, person)
  figure.isProne = false
  liftProne(person)
  table.log({ kind: 'fight', audience: 'everyone', text: `${person.name} gets up.`, who: [person] })
}
