/** Harm that comes from the world. */
import { total } from '@shared/explained'
import { count } from '@shared/words'
import { askNumber, choose, confirm, roll } from '../../core/ask'
import { changesTo } from '../../core/common-sheet'
import { addEffect } from '../../core/conditions/lasting'
import { take } from '../../core/items/stacks'
import { coveringOf } from '../character/armour'
import { tell, watchPenalty } from '../character/narrate'
import { RUNNING, WATCHING } from '../character/numbers'
import { gainEp } from '../character/pools'
import { check } from '../checks/check'
import { wornArmour } from '../inventory/belongings'
import { DEFAULT_TN } from '../model/outcome'
import type { MenuItem } from '../prompts/menu'
import { loseAp } from '../turns/action-points'
import { diceForTotal } from '../model/damage-dice'
import { strike } from './harm'

export const fallDice = (steps: number, strength: number): string =>
  diceForTotal(Math.round(steps / 2) + strength)

const LANDINGS = [
  { value: 'straight', label: 'Straight down' },
  { value: 'arc', label: 'In an arc' },
  { value: 'helpless', label: 'With no chance to land well' },
] as const

const fall: MenuItem = {
  id: 'fall',
  label: 'Fall',
  hint: 'Half the steps, plus Strength. Speed + Athletics avoids it.',
  *run(table, who) {
    const steps = yield* askNumber({
      key: 'steps',
      label: 'Steps fallen',
      min: 1,
      max: 500,
      fallback: 3,
    })
    const way = yield* choose({
      key: 'way',
      label: 'Falling',
      options: LANDINGS,
      fallback: 'straight',
    })
    const tn = DEFAULT_TN + (way === 'arc' ? steps : 2 * steps)
    if (
      way !== 'helpless' &&
      (yield* check(table, who, { ...RUNNING, name: 'Landing', tn })).outcome === 'prize'
    )
      return
    const dice = fallDice(steps, who.sheet.strength + total(changesTo(who.sheet, 'falling')))
    yield* strike(table, who, { text: `${who.name} drops ${count(steps, 'step')}`, dice })
  },
}

const acid: MenuItem = {
  id: 'acid',
  label: 'Acid',
  hint: 'Covering cuts a splash, and armour may be eaten away.',
  *run(table, who) {
    const strength = yield* askNumber({
      key: 'strength',
      label: 'The acid’s Damage',
      min: 1,
      max: 99,
      fallback: 4,
    })
    const isUnder = yield* confirm({ key: 'submerged', label: 'Submerged', fallback: false })
    const isClad =
      !isUnder &&
      (yield* confirm({ key: 'clad', label: 'Dressed for the cold (Covering 5)', fallback: false }))
    const covering = isUnder ? 0 : Math.max(coveringOf(who.sheet), isClad ? 5 : 0)
    const dice = `${Math.max(0, strength - covering)}`
    yield* strike(table, who, { text: `Acid burns ${who.name}`, dice, margin: Infinity })
    const worn = wornArmour(who.sheet)
    if (!worn?.armour || strength < worn.armour.dr) return
    worn.place = 'carried'
    take(who.sheet.gear, worn, 1)
    tell(
      table,
      [who],
      `${who.name}’s ${worn.name} dissolves. Left on, it deals ${Math.round(strength / 2)} Damage more.`,
    )
  },
}

const caltrops: MenuItem = {
  id: 'caltrops',
  label: 'Caltrops',
  hint: 'Each bag is a chance in six of 1D6−2.',
  *run(table, who) {
    const bags = yield* askNumber({
      key: 'bags',
      label: 'Bags dropped',
      min: 1,
      max: 6,
      fallback: 1,
    })
    if (
      yield* confirm({ key: 'careful', label: 'Picks a way through, for 1 AP', fallback: false })
    ) {
      const { outcome } = yield* check(table, who, {
        ...WATCHING,
        name: 'Caltrops',
        tn: DEFAULT_TN,
      })
      loseAp(table, who, 1)
      if (outcome !== 'danger') return
    }
    const bands = [
      { label: 'Steps on one', tone: 'bad', upTo: bags },
      { label: 'Clear', tone: 'good' },
    ] as const
    const { total: face } = yield* roll({
      key: 'tread',
      label: 'Treading',
      dice: '1D6',
      bands: [...bands],
      gm: true,
    })
    if (face > bags) return tell(table, [who], `${who.name} misses the caltrops.`)
    yield* strike(table, who, { text: `${who.name} treads on a caltrop`, dice: '1D6−2' })
  },
}

const thicket: MenuItem = {
  id: 'thicket',
  label: 'Thorny thicket',
  hint: '−2 Move. Dexterity + Survival, or a halt and 1 EP.',
  *run(table, who) {
    if (table.fight)
      addEffect(who.sheet, { name: 'In thorns', changes: { move: -2 }, until: 'fight' })
    const { outcome } = yield* check(table, who, {
      name: 'Thorns',
      attribute: 'dexterity',
      skill: 'survival',
      tn: 10,
    })
    if (outcome !== 'danger') return
    const penaltyChange = watchPenalty(table, who)
    const isCut = coveringOf(who.sheet) < 5
    if (isCut) gainEp(who.sheet, 1)
    tell(
      table,
      [who],
      `Thorns bring ${who.name} to a halt${isCut ? ', with cuts worth 1 EP' : ''}.${penaltyChange()}`,
    )
  },
}

const stampede: MenuItem = {
  id: 'stampede',
  label: 'Stampede',
  hint: 'Speed + Athletics, or a Damage total of 1 for every ten animals.',
  *run(table, who) {
    const herd = yield* askNumber({
      key: 'herd',
      label: 'Animals',
      min: 1,
      max: 2000,
      fallback: 60,
    })
    const { outcome } = yield* check(table, who, { ...RUNNING, name: 'Stampede', tn: 9 })
    if (outcome === 'tie')
      tell(table, [who], `${who.name} must lose an item, or be trapped among the herd.`)
    if (outcome === 'danger')
      yield* strike(table, who, {
        text: `${who.name} is trampled`,
        dice: diceForTotal(Math.round(herd / 10)),
      })
  },
}

export const hazards = [fall, acid, caltrops, thicket, stampede]
