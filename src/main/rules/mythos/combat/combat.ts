/** Combat is the ordinary roll, with degrees setting the Damage. */
import { nonZero } from '@shared/explained'
import type { Term } from '@shared/explained'
import { capitalised, signed } from '@shared/words'
import { askNumber, choose, pick, title } from '../../core/ask'
import { opponents } from '../../core/fight'
import type { Procedure } from '../../core/procedure'
import { damageFrom, takeDamage } from '../character/harm'
import { canAct, isImportant } from '../model/game'
import type { Character, Table } from '../model/game'
import { weaponsOf } from '../model/tables'
import type { Weapon } from '../model/things'
import { askEnemyCr, byImportance, moderatorDecides } from '../rolls/contest'
import { darknessAt } from '../rolls/modifiers'
import { askDifficulty, negotiatedRoll } from '../rolls/negotiation'
import { headToHead } from '../rolls/rivalry'
import { TOP_DEGREE } from '../rolls/roll'

export const MOST_EXTRA_ENEMIES = 3
const MIDDLING_DEGREE = 3

function* askWeapon(actor: Character): Procedure<Weapon> {
  const weapons = weaponsOf(actor)
  if (weapons.length === 1) return weapons[0]
  return yield* pick({
    key: 'weapon',
    label: 'Weapon',
    from: weapons,
    option: ({ name, harm }) => ({
      value: name,
      label: `${capitalised(name)} (Harm ${signed(harm)})`,
    }),
    fallback: weapons[0],
  })
}

const askDegree = (fallback: number): Procedure<number> =>
  askNumber({ key: 'degree', label: 'Degree', min: 1, max: TOP_DEGREE, fallback })

/** With a map, the other Enemies within arm's reach are counted for the Moderator. */
function* askCrowd(table: Table, roller: Character, enemy: Character): Procedure<Term[]> {
  const close = opponents(table, roller).filter(
    (other) =>
      other !== enemy &&
      canAct(other) &&
      (table.board?.range(roller.id, other.id) ?? Infinity) <= (table.board?.unitsPerCell ?? 0),
  )
  const value = yield* askNumber({
    key: 'crowd',
    label: 'Extra Enemies on them',
    min: 0,
    max: MOST_EXTRA_ENEMIES,
    fallback: Math.min(MOST_EXTRA_ENEMIES, close.length),
    tucked: close.length === 0,
  })
  return nonZero([{ source: 'Extra Enemies', value }])
}

/** What the map puts on the table. Cover counts only against whoever is attacking. */
const circumstancesOf = (table: Table, target: Character, attacker?: Character): string[] => [
  ...darknessAt(table, target),
  ...(attacker && table.board?.cover(attacker.id, target.id) ? ['Cover'] : []),
]

function markRolled({ fight }: Table, actors: Character[]): void {
  if (!fight) return
  fight.turns.rolled = [...new Set([...fight.turns.rolled, ...actors.map(({ id }) => id)])]
}

const strike = (
  table: Table,
  weapon: Weapon,
  rungs: number,
  [by, victim]: [by: Character, victim: Character],
): Procedure => takeDamage(table, victim, damageFrom(weapon, rungs, victim), { by })

/** One roll settles both sides: a success hurts the Enemy, and a failure hurts whoever rolled. */
function* trade(table: Table, actor: Character, target: Character): Procedure {
  const [roller, enemy] = byImportance(actor, target)
  const weapon = yield* askWeapon(roller)
  const outcome = yield* negotiatedRoll(table, roller, {
    resume: { id: 'attack', actor: actor.id, answers: { target: target.id, weapon: weapon.name } },
    heading: `${roller.name} ${roller === actor ? 'attacks' : 'fights off'} ${enemy.name}`,
    others: [enemy],
    circumstances: circumstancesOf(table, enemy, roller === actor ? actor : undefined),
    skills: [weapon.skill],
    plainStakes: { win: `${enemy.name} is hurt`, lose: `${roller.name} is hurt` },
    *askCr() {
      return [...(yield* askEnemyCr(enemy)), ...(yield* askCrowd(table, roller, enemy))]
    },
  })
  if (!outcome) return
  markRolled(table, [roller])
  const { isSuccess, degree, gain, risk } = outcome
  if (isSuccess) yield* strike(table, weapon, degree + gain - 1, [roller, enemy])
  else yield* strike(table, weaponsOf(enemy)[0], degree + risk - 1, [enemy, roller])
}

function* duel(table: Table, actor: Character, target: Character, heading: string): Procedure {
  const weapon = yield* askWeapon(actor)
  const weaponOf = (rival: Character): Weapon => (rival === actor ? weapon : weaponsOf(rival)[0])
  const skillsOf = (rival: Character): string[] => [weaponOf(rival).skill]
  const victory = yield* headToHead(table, [actor, target], {
    heading,
    skillsOf,
    circumstances: circumstancesOf(table, target),
  })
  markRolled(table, [actor, target])
  if (!victory) return
  const { winner, degree } = victory
  yield* strike(table, weaponOf(winner), degree, [winner, winner === actor ? target : actor])
}

function* scuffle(table: Table, actor: Character, target: Character, heading: string): Procedure {
  const winner = yield* moderatorDecides(table, heading, [actor, target])
  markRolled(table, [actor])
  if (!winner) return
  const degree = yield* askDegree(MIDDLING_DEGREE)
  yield* strike(table, weaponsOf(winner)[0], degree, [winner, winner === actor ? target : actor])
}

/** A target who cannot hit back makes it a Challenge, or takes the dice out of it altogether. */
function* strikeHelpless(
  table: Table,
  actor: Character,
  target: Character,
  guard: string,
): Procedure {
  const weapon = yield* askWeapon(actor)
  const heading = `${actor.name} attacks ${target.name}`
  if (guard === 'unaware' || !isImportant(actor)) {
    const degree = yield* askDegree(guard === 'unaware' ? TOP_DEGREE : MIDDLING_DEGREE)
    table.log({
      kind: 'fight',
      audience: 'everyone',
      text: `${heading}, with no need to roll.`,
      who: [actor, target],
    })
    markRolled(table, [actor])
    return yield* strike(table, weapon, degree, [actor, target])
  }
  const answers = { target: target.id, weapon: weapon.name, guard }
  const outcome = yield* negotiatedRoll(table, actor, {
    resume: { id: 'attack', actor: actor.id, answers },
    heading,
    others: [target],
    circumstances: circumstancesOf(table, target, actor),
    skills: [weapon.skill],
    plainStakes: { win: `${target.name} is hurt`, lose: 'The attack misses' },
    askCr: () => askDifficulty('Ordinary'),
  })
  if (!outcome) return
  markRolled(table, [actor])
  if (outcome.isSuccess)
    yield* strike(table, weapon, outcome.degree + outcome.gain - 1, [actor, target])
}

export function* attack(table: Table, actor: Character, target: Character): Procedure {
  const heading = `${actor.name} attacks ${target.name}`
  yield* title(heading)
  const guard = yield* choose({
    key: 'guard',
    label: `${target.name} is`,
    options: [
      { value: 'alert', label: 'Alert', hint: 'A Contest' },
      { value: 'helpless', label: 'Unable to resist', hint: 'A Challenge' },
      { value: 'unaware', label: 'Unaware', hint: 'No roll, given time' },
    ],
    fallback: canAct(target) ? 'alert' : 'helpless',
    tucked: canAct(target),
  })
  if (guard !== 'alert') yield* strikeHelpless(table, actor, target, guard)
  else if (isImportant(actor) !== isImportant(target)) yield* trade(table, actor, target)
  else yield* (isImportant(actor) ? duel : scuffle)(table, actor, target, heading)
}

/** The same roll as an attack, but a success gets away instead. Returns whether it did. */
export function* flee(table: Table, actor: Character, pursuer: Character): Procedure<boolean> {
  const heading = `${actor.name} flees from ${pursuer.name}`
  yield* title(heading)
  const skills = ['Athletics']
  if (isImportant(pursuer)) {
    const skillsOf = (): string[] => skills
    const victory = yield* headToHead(table, [actor, pursuer], { heading, skillsOf })
    markRolled(table, [actor, pursuer])
    if (victory?.winner === pursuer)
      yield* strike(table, weaponsOf(pursuer)[0], victory.degree, [pursuer, actor])
    return victory?.winner === actor
  }
  const outcome = yield* negotiatedRoll(table, actor, {
    resume: { id: 'flee', actor: actor.id, answers: { target: pursuer.id } },
    heading,
    others: [pursuer],
    skills,
    isAthletic: true,
    plainStakes: { win: `${actor.name} gets away`, lose: `${actor.name} is hurt` },
    *askCr() {
      const pursuit = nonZero([{ source: 'Pursuit', value: pursuer.sheet.pursuit }])
      const cr = yield* askEnemyCr(pursuer)
      return [...cr, ...pursuit, ...(yield* askCrowd(table, actor, pursuer))]
    },
  })
  if (!outcome) return false
  markRolled(table, [actor])
  const { isSuccess, degree, risk } = outcome
  if (!isSuccess) yield* strike(table, weaponsOf(pursuer)[0], degree + risk - 1, [pursuer, actor])
  return isSuccess
}
