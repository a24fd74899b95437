/** Creature abilities that are used, rather than just had. */
import { total } from '@shared/explained'
import { refuse } from '@shared/refusal'
import { numeral } from '@shared/words'
import { askNumber, choose, pickCharacters, say, toggles } from '../../core/ask'
import { addEffect, conditionNamed, isUnder } from '../../core/conditions/lasting'
import type { Procedure } from '../../core/procedure'
import { attributeOf, pairTerms } from '../character/bonus'
import { load } from '../character/load'
import { tell, watchPenalty } from '../character/narrate'
import { WATCHING, WINGED_STEPS } from '../character/numbers'
import { afterHardiness, gainEp, hp, mp, spendMp } from '../character/pools'
import { check } from '../checks/check'
import { damageDice } from '../model/damage-dice'
import { amountOf, strike } from '../health/harm'
import { hasAbility } from '../model/abilities'
import type { Ability } from '../model/abilities'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { ENTANGLED, HOLDING_BREATH } from '../model/modifiers'
import type { MenuItem } from '../prompts/menu'
import { loseAp, readyToAct, spendAp } from '../turns/action-points'
import { splitOff } from '../turns/entering'
import { foesOf } from '../turns/others'
import { askTarget, engage } from './engaging'
import { aimAt } from './reach'

const power = (ability: Ability, item: Omit<MenuItem, 'appliesTo'>): MenuItem => ({
  ...item,
  appliesTo: (_, { sheet }) => hasAbility(sheet, ability),
})

function* askBreathers(table: Table, source: Character): Procedure<Character[]> {
  const foes = foesOf(table, source)
  const breathes = ({ sheet }: Character): boolean =>
    !isUnder(sheet, HOLDING_BREATH) && !hasAbility(sheet, 'undead')
  return yield* pickCharacters({
    key: 'victims',
    label: 'Who breathes it',
    from: foes,
    fallback: foes.filter(breathes),
  })
}

function choke(table: Table, who: Character, amount: number): void {
  const penaltyChange = watchPenalty(table, who)
  const ep = afterHardiness(who.sheet, amount)
  gainEp(who.sheet, ep)
  tell(table, [who], `${who.name} chokes, and takes ${ep} EP.${penaltyChange()}`)
}

const stench = power('stench', {
  id: 'stench',
  label: 'Stench',
  hint: 'Each round: Strength + Survival, or 3 EP.',
  *run(table, source) {
    const tn = [
      { source: 'Stench', value: 10 },
      { source: 'Its Speed', value: -attributeOf(table, source, 'speed') },
    ]
    for (const who of yield* askBreathers(table, source)) {
      const { outcome } = yield* check(table, who, {
        name: 'Stench',
        attribute: 'strength',
        skill: 'survival',
        tn,
      })
      if (outcome === 'danger') choke(table, who, 3)
    }
  },
})

const gas = power('gas', {
  id: 'gas',
  label: 'Gas',
  hint: 'Each round: 4 EP, and Wits + Vigilance or lose the round to visions.',
  *run(table, source) {
    for (const who of yield* askBreathers(table, source)) {
      choke(table, who, 4)
      if ((yield* check(table, who, { ...WATCHING, name: 'Visions', tn: 10 })).outcome !== 'danger')
        continue
      loseAp(table, who, Math.max(0, turnOf(table, who)?.ap ?? 0))
      tell(table, [who], `${who.name} wastes the round on visions.`)
    }
  },
})

const acidSpray = power('acid spray', {
  id: 'acid-spray',
  label: 'Acid spray',
  hint: '1 AP. Burns for 1 Damage a round, over 1D3 rounds.',
  *run(table, who) {
    const foe = yield* engage(table, who, 'sprays acid at')
    yield* aimAt(table, who, foe, 5)
    const burnsFor = yield* amountOf('1D3', 'Rounds that it burns', who)
    spendAp(table, who, 1)
    addEffect(foe.sheet, {
      name: 'Acid',
      note: '1 Damage as each round ends.',
      until: 'fight',
      burnsFor,
    })
    tell(table, [who, foe], `${who.name} sprays ${foe.name} with acid.`)
  },
})

const fieryBreath = power('fiery breath', {
  id: 'fiery-breath',
  label: 'Fiery breath',
  hint: '1D6 Damage, +1 for each MP.',
  *run(table, who) {
    const foe = yield* engage(table, who, 'breathes fire at')
    yield* aimAt(table, who, foe, 2 * hp(who.sheet))
    const mana = yield* askNumber({
      key: 'mana',
      label: 'MP spent',
      min: 0,
      max: mp(who.sheet),
      fallback: 0,
    })
    spendMp(who.sheet, mana)
    spendAp(table, who, mana + 1)
    yield* strike(table, foe, {
      text: `${who.name} breathes fire on ${foe.name}`,
      dice: damageDice(mana),
      by: who,
      isFire: true,
    })
  },
})

const web = power('web', {
  id: 'web',
  label: 'Caught in its web',
  hint: 'Entangles someone who has blundered in.',
  *run(table, spinner) {
    const who = yield* askTarget(table, spinner, 'Caught')
    const age = yield* askNumber({
      key: 'age',
      label: 'Intervals since it was spun',
      min: 0,
      max: 99,
      fallback: 0,
    })
    addEffect(who.sheet, {
      ...conditionNamed(table, ENTANGLED),
      name: 'Webbed',
      escapeTn: 8 + spinner.sheet.strength - age,
    })
    tell(table, [who], `${who.name} is caught in a web.`)
  },
})

const WINDS = [
  { value: '10', label: 'Still air' },
  { value: '7', label: 'Wind' },
] as const

const takeOff = power('wings', {
  id: 'take-off',
  label: 'Take off',
  hint: `1 AP, for +${WINGED_STEPS} Move. Its load decides how.`,
  *run(table, who) {
    yield* readyToAct(table, who)
    const canBoost = (who.sheet.skills.air ?? 0) > 0 && mp(who.sheet) > 0
    const boosts = canBoost
      ? yield* toggles({
          key: 'boost',
          label: '',
          options: [{ value: 'air', label: '1 MP for +3 Speed' }],
        })
      : []
    const lift =
      total(pairTerms(table, who, { attribute: 'speed', skill: 'flight' })) + 3 * boosts.length
    const spare = lift - load(who.sheet)
    const how =
      spare > 0
        ? 'from standing'
        : spare === 0
          ? 'after sprinting for a round'
          : 'only from a height'
    yield* say(
      `Load ${load(who.sheet)} against Speed + Flight ${numeral(lift)}: it can take off ${how}.`,
    )
    const tn =
      spare < 0 &&
      Number(yield* choose({ key: 'wind', label: 'Air', options: WINDS, fallback: '10' }))
    const climb = tn
      ? yield* check(table, who, {
          name: 'Gaining height',
          attribute: 'dexterity',
          skill: 'flight',
          tn,
        })
      : undefined
    spendMp(who.sheet, boosts.length)
    spendAp(table, who, 1)
    if (climb?.outcome === 'danger') return tell(table, [who], `${who.name} glides to the ground.`)
    addEffect(who.sheet, { name: 'Flying', changes: { move: WINGED_STEPS }, until: 'fight' })
    tell(table, [who], `${who.name} takes to the air.`)
  },
})

const split: MenuItem = {
  id: 'split',
  label: 'Split the swarm',
  hint: '1 AP. Each part attacks by itself.',
  appliesTo: (_, { sheet }) => sheet.swarm > 0 && hp(sheet) > 1,
  *run(table, who) {
    const health = hp(who.sheet)
    if (who.sheet.swarm === 0 || health < 2) refuse(`${who.name} is no swarm that can split.`)
    const share = yield* askNumber({
      key: 'share',
      label: 'HP that go',
      min: 1,
      max: health - 1,
      fallback: Math.floor(health / 2),
    })
    yield* readyToAct(table, who)
    spendAp(table, who, 1)
    who.sheet.swarm -= share
    splitOff(table, who, share)
  },
}

export const powers = [stench, gas, acidSpray, fieryBreath, web, takeOff, split]
