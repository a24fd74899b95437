import { capitalised } from '@shared/words'
import { title } from '../../core/ask'
import type { Band, Procedure } from '../../core/procedure'
import { isStanding } from '../character/strength'
import { takeBruises } from '../character/wounds'
import { turnOf } from '../model/game'
import type { Held, Character, Table } from '../model/game'
import { brawling, rowFor } from '../model/tables'
import type { Blow } from '../model/tables'
import { bandsOf, land, opening, rollToBrawl, takeRound, tell } from './brawl'
import type { Swing } from './brawl'
import { holdOn, letGo, mustBeHolding } from './holds'

const ESCAPES = [
  { label: 'Free', tone: 'good', upTo: 3 },
  { label: 'Still held', tone: 'bad', upTo: 14 },
  { label: 'Free, with a throw', tone: 'good', upTo: 16 },
  { label: 'Still held', tone: 'bad' },
] satisfies Band[]

export function* struggle(table: Table, victim: Character, { by, hold }: Held): Procedure {
  const holder = table.character(by)
  yield* title(`${victim.name} struggles in a ${hold}`)
  yield* takeRound(table, victim)
  const swing = yield* rollToBrawl(table, victim, { label: 'Grapple', bands: ESCAPES })
  if (rowFor(ESCAPES, swing.total).tone === 'bad') {
    return tell(
      table,
      victim,
      holder,
      `${victim.name} is still in ${holder.name}’s ${hold}.`,
      swing,
    )
  }
  turnOf(table, victim).held = null
  tell(table, victim, holder, `${victim.name} breaks ${holder.name}’s ${hold}.`, swing)
  const blow = rowFor(brawling().grapple, swing.total)
  if (blow.damage > 0) landGrapple(table, victim, holder, blow, swing)
}

function landGrapple(
  table: Table,
  attacker: Character,
  foe: Character,
  blow: Blow,
  swing: Swing,
): void {
  const damage = [{ source: capitalised(blow.name), value: blow.damage }]
  land(table, attacker, foe, { name: blow.name, damage }, swing)
  const figure = turnOf(table, foe)
  // A hold's penalty lasts as long as the hold does.
  if (!blow.holds) figure.nextRoll += blow.foeNext
  else if (isStanding(foe)) figure.held = { by: attacker.id, hold: blow.name }
}

export function* grapple(table: Table, attacker: Character, foe: Character): Procedure {
  const { name } = attacker
  const figure = turnOf(table, attacker)
  if (figure.held) return yield* struggle(table, attacker, figure.held)
  yield* title(`${name} grapples ${foe.name}`)
  yield* takeRound(table, attacker, foe)
  letGo(table, attacker)

  const rows = brawling().grapple
  const swing = yield* rollToBrawl(table, attacker, { label: 'Grapple', bands: bandsOf(rows) })
  const blow = rowFor(rows, swing.total)
  if (blow.damage > 0) return landGrapple(table, attacker, foe, blow, swing)
  figure.nextRoll = blow.ownNext
  turnOf(table, foe).nextRoll += blow.foeNext
  if (blow.taken === 0) {
    return tell(
      table,
      attacker,
      foe,
      `${name} grabs at ${foe.name} and misses${opening(blow, foe)}.`,
      swing,
    )
  }
  takeBruises(table, attacker, blow.taken, {
    by: foe,
    news: `${name} grabs at ${foe.name} and is ${blow.name} for ${blow.taken} damage`,
    reason: `${capitalised(blow.name)} by ${foe.name}`,
    detail: swing.detail,
  })
}

/** A hold does its damage again with no roll, and with no STB. */
export function* keepHold(table: Table, holder: Character): Procedure {
  const victim = mustBeHolding(table, holder)
  yield* takeRound(table, holder)
  const { name = '', damage = 0 } = holdOn(table, victim) ?? {}
  const news = `${holder.name} keeps the ${name} on ${victim.name}`
  if (damage === 0)
    return table.log({
      kind: 'fight',
      audience: 'everyone',
      text: `${news}.`,
      who: [holder, victim],
    })
  const reason = `${capitalised(name)} from ${holder.name}`
  takeBruises(table, victim, damage, { by: holder, news: `${news}, for ${damage} damage`, reason })
}
