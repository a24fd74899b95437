import { nonZero, total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { count, numeral } from '@shared/words'
import { objection, roll, say, title } from '../../core/ask'
import { thrownBy } from '../../core/character'
import { whyUnable } from '../../core/incapacity'
import { nested } from '../../core/nested'
import type { Procedure } from '../../core/procedure'
import { termsInWords } from '../../core/working'
import { isStanding } from '../character/strength'
import { rollWound } from '../character/wounds'
import { turnOf, RANGES } from '../model/game'
import type { Character, Range, Table } from '../model/game'
import { weaponOf, weaponsOf } from '../model/goods'
import type { Weapon } from '../model/goods'
import { askAim, askHardCover, askRange, askSpread } from './aim'
import { aimAt, asTheyStand, firstShotTerms, isGun } from './gunplay'
import { askPace, paceOf } from './movement'
import { armIfUnarmed, takeInHand } from './weapons'

/** Someone felled by an equal first shot still gets theirs off. */
export const canFire = (table: Table, person: Character): boolean =>
  isStanding(person) || turnOf(table, person).instant !== null

export function whyNotFire(table: Table, person: Character, weapon: Weapon): string | undefined {
  const { shots, held } = turnOf(table, person)
  if (!canFire(table, person)) return whyUnable(table, person)
  if (held) return `${person.name} is in a ${held.hold}.`
  if (shots >= weapon.shots) {
    return `A ${weapon.name} gives ${count(weapon.shots, 'shot')} a turn. Start the next turn.`
  }
}

function* countWounds(shooter: Character, { scatter }: Weapon, range: Range): Procedure<number> {
  const row = scatter?.wounds[RANGES.indexOf(range)]
  if (!row) return 1
  const bands = [...new Set(row)].map((digit) => ({
    label: count(Number(digit), 'wound'),
    tone: digit === '0' ? ('faint' as const) : ('good' as const),
    upTo: row.lastIndexOf(digit) + 1,
  }))
  const dice = { dice: 'd10', bands, onlyBandMatters: true, ...thrownBy(shooter) }
  const { total: face } = yield* roll({ key: 'pellets', label: 'Number of wounds', ...dice })
  return Number(row[face - 1])
}

interface Shot {
  shooter: Character
  weapon: Weapon
  range: Range
  aim: Term[]
  firstShot: number
  covered: string[]
  isSpread: boolean
}

function* resolve(table: Table, shot: Shot, victim: Character): Procedure {
  const { shooter, weapon, range, covered } = shot
  const pace = paceOf(table, victim)
  const terms = nonZero([...shot.aim, { source: `Target ${pace.name}`, value: pace.target }])
  const chance = total(terms)
  const { total: rolled } = yield* roll({
    key: `hit-${victim.id}`,
    label: shot.isSpread ? `To hit ${victim.name}` : 'To hit',
    dice: 'd100',
    against: { label: 'chance', terms },
    bands: [
      { label: 'Hit', tone: 'good', upTo: chance },
      { label: 'Miss', tone: 'bad' },
    ],
    onlyBandMatters: true,
    ...thrownBy(shooter),
  })
  const isHit = rolled <= chance
  const verb = isGun(weapon) ? 'fires the' : weapon.ammunition ? 'looses the' : 'throws the'
  table.log({
    kind: 'fight',
    audience: 'everyone',
    text: `${shooter.name} ${verb} ${weapon.name} at ${victim.name}, and ${isHit ? 'hits' : 'misses'}.`,
    detail: `${rolled} against ${numeral(chance)}: ${termsInWords(terms)}.`,
    who: [shooter, victim],
  })
  if (!isHit) return

  const figure = turnOf(table, victim)
  const isTie = isStanding(victim) && total(firstShotTerms(table, victim)) === shot.firstShot
  if (isTie && figure.shots === 0) figure.instant = asTheyStand(table, victim)
  const wounds = yield* countWounds(shooter, weapon, range)
  if (wounds === 0)
    table.log({
      kind: 'fight',
      audience: 'everyone',
      text: `The spent shot does ${victim.name} no harm.`,
      who: [victim],
    })
  for (let wound = 0; wound < wounds; wound++) yield* rollWound(table, shooter, victim, { covered })
}

/** The order of fire is advice only, since the quicker hand may be holding back. */
function* noteQuickerHand(
  table: Table,
  shooter: Character,
  target: Character,
  firstShot: number,
): Procedure {
  const { shots, reloaded } = turnOf(table, target)
  const isReady =
    isStanding(target) &&
    shots + reloaded === 0 &&
    (weaponsOf(target.sheet)[0]?.state.loaded ?? 0) > 0
  if (!isReady || turnOf(table, shooter).shots > 0) return
  const theirs = total(firstShotTerms(table, target))
  if (theirs === firstShot) yield* say(`${target.name} can fire in the same instant.`, 'warn')
  if (theirs > firstShot) {
    yield* say(
      `${target.name} has the first shot, ${numeral(theirs)} to ${numeral(firstShot)}, and has not fired.`,
      'warn',
    )
  }
}

export function* shoot(table: Table, shooter: Character, target: Character): Procedure {
  yield* title(`${shooter.name} shoots at ${target.name}`)
  yield* armIfUnarmed(table, shooter)
  const carried = yield* takeInHand(shooter, ({ state }) => state.loaded > 0)
  const weapon = weaponOf(carried)
  const whyNot = whyNotFire(table, shooter, weapon)
  if (whyNot) yield* objection(table, 'cannot-fire', whyNot)
  if (carried.state.loaded === 0) {
    yield* objection(
      table,
      'empty',
      `${shooter.name}’s ${weapon.name} is ${weapon.ammunition ? 'empty' : 'thrown'}.`,
    )
  }

  const figure = turnOf(table, shooter)
  aimAt(figure, target.id)
  const firstShot = total(firstShotTerms(table, shooter))
  yield* noteQuickerHand(table, shooter, target, firstShot)
  const range = yield* askRange(table, shooter, target, weapon)
  const aim = yield* askAim(table, shooter, target, weapon, range)
  yield* askPace(table, target, { key: 'target-pace', tucked: true })
  const covered = yield* askHardCover(table, shooter, target)
  const width = weapon.scatter?.spread[RANGES.indexOf(range)] ?? 0
  const others = yield* askSpread(table, shooter, target, width)

  carried.state.loaded = Math.max(0, carried.state.loaded - 1)
  figure.shots += 1
  figure.nextRoll = 0
  if (table.fight)
    Object.assign(table.fight.turns, { phase: 'shooting', hasGunfire: true, firing: shooter.id })
  const shot = { shooter, weapon, range, aim, firstShot, isSpread: others.length > 0 }
  yield* resolve(table, { ...shot, covered }, target)
  for (const other of others) {
    const theirs = yield* nested(other.id, askHardCover(table, shooter, other, other.name))
    yield* resolve(table, { ...shot, covered: theirs }, other)
  }
}
