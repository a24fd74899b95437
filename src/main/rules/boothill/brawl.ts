/** Punching and grappling, each on its own table of 2d10. */
import { nonZero } from '@shared/explained'
import type { Term } from '@shared/explained'
import { capitalised, numeral, signed } from '@shared/words'
import { choose, confirm, object, roll, title } from '../core/ask'
import type { Band, Procedure } from '../core/procedure'
import { working } from '../core/working'
import { figureOf, thrownBy } from './game'
import type { Held, Person, Town } from './game'
import { holdOn, letGo, mustBeHolding } from './holds'
import { isStanding, stb, whyDown } from './strength'
import { brawling, rowFor } from './tables'
import type { Blow } from './tables'
import { rollWound, takeBruises } from './wounds'

export const BLOWS_A_TURN = 2
const PRONE = -2

export const IMPLEMENTS = {
  fists: { roll: 0, damage: 0 },
  club: { roll: -1, damage: 1 },
  chair: { roll: -2, damage: 2 },
  blade: { roll: 0, damage: 0 },
}

export function whyNotBrawl(table: Town, person: Person): string | undefined {
  if (figureOf(table, person).blows < BLOWS_A_TURN) return whyDown(person)
  return whyDown(person) ?? `${person.name} has had both brawl rounds. Start the next turn.`
}

/** Uses up one of a brawler's two rounds. */
export function* takeRound(table: Town, person: Person, foe?: Person): Procedure {
  const whyNot = whyNotBrawl(table, person)
  if (whyNot) yield* object(table, 'cannot-brawl', whyNot)
  const spaces = foe && table.board?.range(person.id, foe.id)
  if (foe && spaces && Math.round(spaces) > (table.board?.unitsPerCell ?? 1)) {
    yield* object(table, 'not-adjacent', `${foe.name} is ${Math.round(spaces)} spaces away.`)
  }
  figureOf(table, person).blows += 1
  if (table.fight) table.fight.turns.phase = 'brawling'
}

export interface Swing {
  total: number
  /** Its working, for the log. */
  detail: string
}

export function* rollToBrawl(
  table: Town,
  person: Person,
  { label, terms: own = [], bands }: { label: string; terms?: Term[]; bands: Band[] },
): Procedure<Swing> {
  const figure = figureOf(table, person)
  const hold = holdOn(table, person)
  const terms = nonZero([
    ...own,
    { source: 'The last blow', value: figure.nextRoll },
    { source: capitalised(hold?.name ?? ''), value: hold?.foeNext ?? 0 },
    { source: 'Prone', value: figure.isProne ? PRONE : 0 },
  ])
  const question = { key: 'brawl', label, dice: '2d10', terms, bands, ...thrownBy(person) }
  const { total, natural } = yield* roll(question)
  figure.nextRoll = 0
  return { total, detail: `${numeral(total)}: ${working(natural, terms)}.` }
}

/** Ten rows would not fit under the dice box, so the odds are of what matters most. */
const bandsOf = (rows: Blow[]): Band[] =>
  rows.map(({ upTo, damage, taken, holds }): Band => {
    if (holds) return { upTo, label: 'Hold', tone: 'arcane' }
    if (damage > 0) return { upTo, label: 'Hit', tone: 'good' }
    return taken > 0 ? { upTo, label: 'Hurt', tone: 'bad' } : { upTo, label: 'Miss', tone: 'faint' }
  })

export function tell(table: Town, attacker: Person, foe: Person, text: string, swing: Swing): void {
  table.log({ kind: 'fight', text, detail: swing.detail, who: [attacker, foe] })
}

export function land(
  table: Town,
  attacker: Person,
  foe: Person,
  { name, damage }: { name: string; damage: Term[] },
  swing: Swing,
): void {
  const terms = nonZero([...damage, { source: 'STB', value: stb(attacker.sheet) }])
  const points = terms.reduce((sum, { value }) => sum + value, 0)
  takeBruises(table, foe, points, {
    by: attacker,
    news: `${attacker.name}’s ${name} does ${foe.name} ${points} damage`,
    reason: `${capitalised(name)} from ${attacker.name}`,
    detail: `${swing.detail} Damage: ${terms.map(({ source, value }) => `${source} ${value}`).join(', ')}.`,
  })
}

const opening = ({ foeNext }: Blow, foe: Person): string =>
  foeNext > 0 ? `, which gives ${foe.name} ${signed(foeNext)}` : ''

function* askImplement({ sheet }: Person): Procedure<keyof typeof IMPLEMENTS> {
  return yield* choose({
    key: 'with',
    label: 'With',
    options: [
      { value: 'fists', label: 'Fists' },
      { value: 'club', label: 'Club', hint: '−1 to the roll, +1 damage' },
      { value: 'chair', label: 'Chair', hint: '−2 to the roll, +2 damage' },
      { value: 'blade', label: 'Blade', hint: 'A hit rolls a wound' },
    ],
    fallback: hasBlade(sheet) && sheet.weapons[0]?.name === 'knife' ? 'blade' : 'fists',
  })
}

const hasBlade = ({ weapons }: Person['sheet']): boolean =>
  weapons.some(({ name, loaded }) => loaded > 0 && (name === 'knife' || name === 'lance'))

export function* punch(table: Town, attacker: Person, foe: Person): Procedure {
  const { name, sheet } = attacker
  yield* title(`${name} swings at ${foe.name}`)
  yield* takeRound(table, attacker, foe)
  const hold = holdOn(table, attacker)
  if (hold?.holds === 'both')
    yield* object(table, 'hugged', `Nobody can punch from a ${hold.name}.`)
  letGo(table, attacker)
  const implement = yield* askImplement(attacker)
  if (implement === 'blade' && !hasBlade(sheet))
    yield* object(table, 'no-blade', `${name} has no blade.`)
  const fallback = hold?.holds === sheet.gunHand
  const isOffHand = yield* confirm({
    key: 'off-hand',
    label: 'Off hand',
    fallback,
    tucked: !fallback,
  })

  const rows = brawling().punch
  const terms = [{ source: capitalised(implement), value: IMPLEMENTS[implement].roll }]
  const swing = yield* rollToBrawl(table, attacker, { label: 'Punch', terms, bands: bandsOf(rows) })
  const blow = rowFor(rows, swing.total)
  figureOf(table, foe).nextRoll += blow.foeNext
  if (blow.damage === 0) {
    return tell(
      table,
      attacker,
      foe,
      `${name} swings at ${foe.name} and misses${opening(blow, foe)}.`,
      swing,
    )
  }
  if (implement === 'blade') {
    table.log({
      kind: 'fight',
      text: `${name} cuts ${foe.name}.`,
      detail: swing.detail,
      who: [attacker, foe],
    })
    return yield* rollWound(table, attacker, foe, { bonus: stb(sheet) })
  }
  const hasOneArm = hold?.holds === 'left' || hold?.holds === 'right'
  const value =
    (hasOneArm ? blow.oneArm : undefined) ?? (isOffHand ? blow.offHand : undefined) ?? blow.damage
  const damage = [
    { source: capitalised(blow.name), value },
    { source: capitalised(implement), value: IMPLEMENTS[implement].damage },
  ]
  const called = implement === 'fists' ? blow.name : `${blow.name} with a ${implement}`
  land(table, attacker, foe, { name: called, damage }, swing)
}

const ESCAPES = [
  { label: 'Free', tone: 'good', upTo: 3 },
  { label: 'Still held', tone: 'bad', upTo: 14 },
  { label: 'Free, with a throw', tone: 'good', upTo: 16 },
  { label: 'Still held', tone: 'bad' },
] satisfies Band[]

export function* struggle(table: Town, victim: Person, { by, hold }: Held): Procedure {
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
  figureOf(table, victim).held = null
  tell(table, victim, holder, `${victim.name} breaks ${holder.name}’s ${hold}.`, swing)
  const blow = rowFor(brawling().grapple, swing.total)
  if (blow.damage > 0) landGrapple(table, victim, holder, blow, swing)
}

function landGrapple(table: Town, attacker: Person, foe: Person, blow: Blow, swing: Swing): void {
  const damage = [{ source: capitalised(blow.name), value: blow.damage }]
  land(table, attacker, foe, { name: blow.name, damage }, swing)
  const figure = figureOf(table, foe)
  // A hold's penalty lasts as long as the hold does.
  if (!blow.holds) figure.nextRoll += blow.foeNext
  else if (isStanding(foe)) figure.held = { by: attacker.id, hold: blow.name }
}

export function* grapple(table: Town, attacker: Person, foe: Person): Procedure {
  const { name } = attacker
  const figure = figureOf(table, attacker)
  if (figure.held) return yield* struggle(table, attacker, figure.held)
  yield* title(`${name} grapples ${foe.name}`)
  yield* takeRound(table, attacker, foe)
  letGo(table, attacker)

  const rows = brawling().grapple
  const swing = yield* rollToBrawl(table, attacker, { label: 'Grapple', bands: bandsOf(rows) })
  const blow = rowFor(rows, swing.total)
  if (blow.damage > 0) return landGrapple(table, attacker, foe, blow, swing)
  figure.nextRoll = blow.ownNext
  figureOf(table, foe).nextRoll += blow.foeNext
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
export function* keepHold(table: Town, holder: Person): Procedure {
  const victim = mustBeHolding(table, holder)
  yield* takeRound(table, holder)
  const { name = '', damage = 0 } = holdOn(table, victim) ?? {}
  const news = `${holder.name} keeps the ${name} on ${victim.name}`
  if (damage === 0) return table.log({ kind: 'fight', text: `${news}.`, who: [holder, victim] })
  const reason = `${capitalised(name)} from ${holder.name}`
  takeBruises(table, victim, damage, { by: holder, news: `${news}, for ${damage} damage`, reason })
}
