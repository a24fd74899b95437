/** Ways to get the better of a foe, other than a plain blow. */
import { total } from '@shared/explained'
import { count } from '@shared/words'
import { choose, confirm, objection, say } from '../../core/ask'
import { changesTo } from '../../core/common-sheet'
import { addEffect, conditionNamed } from '../../core/conditions/lasting'
import { letFall } from '../../core/items/transfer'
import type { Procedure } from '../../core/procedure'
import { UNOPPOSED } from '../character/armour'
import { attributeOf, bonusTerms } from '../character/bonus'
import { bodyWeight, tentaclesOf } from '../character/load'
import { tell } from '../character/narrate'
import {
  damageTerms,
  masteryTerms,
  moveOf,
  RUNNING,
  WATCHING,
  WRESTLING,
} from '../character/numbers'
import { isDown } from '../character/pools'
import { contest } from '../checks/contest'
import { askModifier } from '../checks/modifier'
import { damageDice } from '../model/damage-dice'
import { strike } from '../health/harm'
import { wielded } from '../inventory/belongings'
import { touch } from '../health/contagion'
import { hasAbility } from '../model/abilities'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { apCost, isHeld } from '../model/item'
import { hasKnack, knackPower } from '../model/knacks'
import { PRONE } from '../model/modifiers'
import type { MenuItem } from '../prompts/menu'
import { loseAp, spendAp } from '../turns/action-points'
import { exchangeBands, landBlow } from './blow'
import { askSurroundings, hasMoreAp } from './circumstances'
import { closeIn } from './closing'
import { engage } from './engaging'
import { markAttack } from './exchange'
import { envenom, isHolding, lockTogether } from './holds'
import { sendFlying } from './mishaps'
import { shove } from './shove'
import { armed, defending } from './stance'
import type { Stance } from './stance'

/** Undefined if the foe is out of reach, and they only run nearer. */
function* confront(table: Table, who: Character, verb: string): Procedure<Character | undefined> {
  const foe = yield* engage(table, who, verb)
  if (!(yield* closeIn(table, who, foe))) return undefined
  markAttack(table, who)
  return foe
}

/** An exchange whose prize is not a wound. Losing it still hurts. Returns the faces if it is won. */
function* attempt(
  table: Table,
  mover: Stance,
  foe: Character,
  stakes: { label: string; needsFaces?: boolean },
  scene: string[],
): Procedure<number[] | undefined> {
  mover.terms.push(...(yield* askModifier(mover.who)))
  const resister = yield* defending(table, foe, mover.who, scene)
  const { margin, faces, working } = yield* contest(mover, resister, stakes)
  spendAp(table, mover.who, mover.cost)
  loseAp(table, foe, resister.cost)
  if (margin > 0) return faces
  if (margin < 0 && resister.canHurt) yield* landBlow(table, resister, mover.who, -margin, working)
  else tell(table, [mover.who, foe], `${foe.name} keeps ${mover.who.name} off.`, working)
}

const disarm: MenuItem = {
  id: 'disarm',
  label: 'Disarm',
  hint: 'Knocks a weapon loose. It takes the greater AP, and rolls at −2.',
  *run(table, who) {
    const foe = yield* confront(table, who, 'disarms')
    if (!foe) return
    const weapon = wielded(foe.sheet)
    if (!weapon) return yield* objection(table, 'unarmed', `${foe.name} holds no weapon.`)
    if (!hasMoreAp(table, who, foe))
      yield* objection(table, 'too-slow', `${who.name} needs more AP than ${foe.name}.`)
    const scene = yield* askSurroundings(table, foe)
    const mover = armed(table, who, foe, wielded(who.sheet), scene)
    if (!hasKnack(who.sheet, 'Disarm')) mover.terms.push({ source: 'Disarming', value: -2 })
    const stakes = { label: 'Disarm', needsFaces: true }
    const [steps] = (yield* attempt(table, mover, foe, stakes, scene)) ?? []
    if (!steps) return
    weapon.place = 'carried'
    letFall(table, foe, weapon, 1)
    const flight = `It flies ${count(steps, 'step')}.`
    tell(table, [who, foe], `${who.name} knocks away ${foe.name}’s ${weapon.name}. ${flight}`)
    yield* sendFlying(table, weapon, steps, [who, foe])
  },
}

const grab: MenuItem = {
  id: 'grab',
  label: 'Grab',
  hint: 'Dexterity + Brawl. Then either can grapple.',
  *run(table, who) {
    const foe = yield* confront(table, who, 'grabs')
    if (!foe) return
    const scene = yield* askSurroundings(table, foe)
    const mover = armed(table, who, foe, undefined, scene)
    mover.terms.push(...changesTo(who.sheet, 'grab'))
    if (!(yield* attempt(table, mover, foe, { label: 'Grab' }, scene))) return
    const weights = `${bodyWeight(foe.sheet)} on ${who.name}, ${bodyWeight(who.sheet)} on ${foe.name}`
    const isBorne = yield* confirm({
      key: 'borne',
      label: `Each bears the other’s Weight (${weights})`,
      fallback: false,
    })
    lockTogether(who, foe, isBorne)
    tell(table, [who, foe], `${who.name} grabs ${foe.name}.`)
    touch(table, who, foe)
    const held = who.sheet.effects.filter(({ withId }) => withId).length
    if (!hasAbility(who.sheet, 'tentacles') || held <= Math.ceil(tentaclesOf(who.sheet) / 2)) return
    addEffect(who.sheet, conditionNamed(table, PRONE))
    tell(table, [who], `${who.name} has no limb left to stand on, and falls prone.`)
  },
}

/** Nothing heavier than Weight 1 is any use in a clinch. */
function wrestling(table: Table, who: Character): Stance {
  const held = wielded(who.sheet)
  const weapon = held && held.weight <= 1 ? held : undefined
  const terms = [...bonusTerms(table, who, WRESTLING), ...masteryTerms(who.sheet)]
  return { who, weapon, terms, cost: 1, canHurt: true, force: [] }
}

function* sear(table: Table, body: Character, victim: Character): Procedure {
  if (!hasAbility(body.sheet, 'searing body')) return
  const dice = damageDice(attributeOf(table, body, 'strength') - 1)
  yield* strike(table, victim, { text: `${body.name}’s body sears ${victim.name}`, dice, by: body })
}

const grapple: MenuItem = {
  id: 'grapple',
  label: 'Grapple',
  hint: 'Strength + Brawl against someone held, to wound them.',
  appliesTo: (_, { sheet }) => sheet.effects.some(({ withId }) => withId),
  *run(table, who) {
    const foe = yield* confront(table, who, 'grapples')
    if (!foe) return
    if (!isHolding(who, foe))
      yield* objection(table, 'not-held', `${who.name} has not grabbed ${foe.name}.`)
    const [mover, resister] = [wrestling(table, who), wrestling(table, foe)]
    const { margin, working } = yield* contest(mover, resister, {
      label: 'Grapple',
      bands: exchangeBands,
    })
    spendAp(table, who, 1)
    loseAp(table, foe, 1)
    const [winner, loser] = margin > 0 ? [mover, foe] : [resister, who]
    if (margin === 0)
      tell(table, [who, foe], `${who.name} and ${foe.name} strain, and neither gives.`, working)
    else {
      yield* landBlow(table, { ...winner, isGrappling: true }, loser, Math.abs(margin), working)
      if (!isDown(loser.sheet)) yield* envenom(table, winner.who, loser)
    }
    yield* sear(table, who, foe)
    yield* sear(table, foe, who)
  },
}

const RAM_ANSWERS = [
  { value: 'brace', label: 'Braces', hint: 'Strength + Brawl, or is pushed back.' },
  { value: 'dodge', label: 'Dodges', hint: 'Speed + Athletics, or falls prone.' },
] as const

const ram: MenuItem = {
  id: 'ram',
  label: 'Ram',
  hint: '2 AP. Strength + Brawl and a shield, to push or floor a foe.',
  *run(table, who) {
    const foe = yield* confront(table, who, 'rams')
    if (!foe) return
    const shield = who.sheet.gear.find((item) => item.weapon?.isShield && isHeld(item))
    const terms = wrestling(table, who).terms
    if (shield?.weapon) terms.push({ source: 'Shield', value: shield.weapon.attack })
    const [bracing, dodging] = [bonusTerms(table, foe, WRESTLING), bonusTerms(table, foe, RUNNING)]
    const fallback = total(dodging) > total(bracing) ? 'dodge' : 'brace'
    const answer = yield* choose({ key: 'answer', label: foe.name, options: RAM_ANSWERS, fallback })
    const resister = { who: foe, terms: answer === 'dodge' ? dodging : bracing }
    yield* say(`${who.name} pays 2 AP. ${foe.name} pays 1 AP.`, 'faint')
    const { margin, working } = yield* contest({ who, terms }, resister, { label: 'Ram' })
    spendAp(table, who, 2)
    loseAp(table, foe, 1)
    if (margin <= 0)
      return tell(table, [who, foe], `${foe.name} withstands ${who.name}’s rush.`, working)
    const steps = answer === 'dodge' ? 0 : shove(table, who, foe, Math.round(moveOf(who.sheet) / 2))
    if (answer === 'dodge') addEffect(foe.sheet, conditionNamed(table, PRONE))
    const pushed = steps > 0 ? ` back ${count(steps, 'step')}` : ', who has no room to give ground'
    tell(
      table,
      [who, foe],
      `${who.name} rams ${foe.name}${answer === 'dodge' ? ' to the ground' : pushed}.`,
      working,
    )
  },
}

const SNEAKING = [
  { value: 'dexterity', label: 'Creeping up', hint: 'Dexterity + Stealth.' },
  { value: 'intelligence', label: 'Lying in wait', hint: 'Intelligence + Stealth.' },
] as const

const sneakAttack: MenuItem = {
  id: 'sneak-attack',
  label: 'Sneak attack',
  hint: 'Stealth, less the weapon’s bonus, for +2 Damage and a Vitals Shot.',
  *run(table, who) {
    const foe = yield* confront(table, who, 'steals up on')
    if (!foe) return
    if ((table.fight?.round ?? 1) > 1 || turnOf(table, foe)?.hasAttacked) {
      yield* objection(table, 'alert', `${foe.name} is already alert.`)
    }
    const attribute = yield* choose({
      key: 'attribute',
      label: 'By',
      options: SNEAKING,
      fallback: 'dexterity',
    })
    const weapon = wielded(who.sheet)
    const bulk = { source: 'Size of the weapon', value: -Math.max(0, weapon?.weapon?.attack ?? 0) }
    const terms = [
      ...bonusTerms(table, who, { attribute, skill: 'stealth' }),
      bulk,
      ...(yield* askModifier(who)),
    ]
    const resister = { who: foe, terms: bonusTerms(table, foe, WATCHING) }
    const { margin, working } = yield* contest({ who, terms }, resister, { label: 'Sneak attack' })
    if (margin <= 0) {
      spendAp(table, who, 1)
      return tell(table, [who, foe], `${foe.name} notices ${who.name} in time.`, working)
    }
    spendAp(table, who, apCost(weapon))
    const bonus =
      total(damageTerms(table, who, weapon)) + 2 + knackPower(who.sheet, 'Perfect Sneak Attack')
    const text = `${who.name} takes ${foe.name} unawares with a Vitals Shot`
    yield* strike(table, foe, {
      text,
      dice: damageDice(bonus),
      by: who,
      margin: UNOPPOSED,
      working,
    })
  },
}

export const manoeuvres = [sneakAttack, disarm, grab, grapple, ram]
