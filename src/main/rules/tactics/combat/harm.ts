import { tallyOf, weightOfFall } from '@main/rules/core/audience'
import { nonZero, total } from '@shared/explained'
import type { Term } from '@shared/explained'
import type { Tally } from '@shared/log'
import { numeral } from '@shared/words'
import { roll, say } from '../../core/ask'
import { changesTo } from '../../core/common-sheet'
import { parsed } from '../../core/dice/parse'
import { diceCount } from '../../core/dice/typed'
import { hitTallies } from '../../core/powers'
import type { Procedure } from '../../core/procedure'
import { takeStance } from '../character/conditions'
import { check, isGms } from '../character/check'
import { armourTerms, hp, isDead, isOut, levelTerms, maxHp } from '../character/numbers'
import { report } from '../character/report'
import { stateOf } from '../model/game'
import type { Character, Table, Stance } from '../model/game'

export function* rollDamage(by: Character, dice: string, isStrong = false): Procedure<number> {
  const terms: Term[] = [{ source: 'Strong', value: isStrong ? diceCount(parsed(dice)) : 0 }]
  const thrown = yield* roll({
    key: 'damage',
    label: 'Damage',
    dice,
    terms: nonZero([...terms, ...changesTo(by.sheet, 'damage')]),
    by: by.name,
    gm: isGms(by),
  })
  return Math.max(0, thrown.total)
}

interface Injury {
  /** Before armour, one for each hit. */
  blows: number[]
  /** The log line up to the damage: "Vesna hits Thug with the sword". */
  text: string
  by?: Character
  working?: string
  ignoresArmour?: boolean
}

export function fall(table: Table, figure: Character): void {
  takeStance(figure, 'prone')
  Object.assign(stateOf(table, figure), { focus: null, wait: null, allOut: null })
}

export function* injure(table: Table, target: Character, injury: Injury): Procedure {
  const { blows, text, by, working, ignoresArmour } = injury
  const armour = ignoresArmour ? 0 : total(armourTerms(target.sheet))
  const lost = blows.reduce((sum, blow) => sum + Math.max(0, blow - armour), 0)
  const [wasOut, wasDead] = [isOut(target), isDead(target)]
  target.sheet.wounds += lost

  const tallies: Tally[] = lost ? [{ verb: 'lost', what: 'HP', amount: lost, who: target }] : []
  const hasFallen = isOut(target) && !wasOut
  if (hasFallen) {
    fall(table, target)
    tallies.push(tallyOf('felled', target))
  }
  const hasDied = isDead(target) && !wasDead
  if (hasDied) tallies.push(tallyOf('died', target))
  const fate = hasDied ? 'is dead' : hasFallen ? 'is out of the fight' : ''
  const harm = lost > 0 ? `${lost} HP lost` : 'no harm done'
  const left = `${target.name} has ${numeral(hp(target.sheet))} of ${maxHp(target.sheet)} HP`
  const sums = `${blows.join(', ')} damage${armour ? ` less armour ${armour}` : ''}`
  yield* say(`${sums}: ${left}.`, lost > 0 ? 'bad' : 'plain')
  report(
    table,
    by ? [by, target] : [target],
    `${text}: ${harm}.${fate && ` ${target.name} ${fate}.`}`,
    {
      audience: 'everyone',
      detail: [working, sums, left].filter(Boolean).join('; '),
      tone: lost > 0 ? 'bad' : 'plain',
      weight: fate ? weightOfFall(target) : undefined,
      tallies: [...tallies, ...hitTallies(by, target)],
    },
  )
}

/** Returns the HP regained. The dead regain none. */
export function heal(figure: Character, amount: number): number {
  const healed = isDead(figure) ? 0 : Math.min(amount, figure.sheet.wounds)
  figure.sheet.wounds -= healed
  return healed
}

export const oneStanceLower = (stance: Stance): Stance =>
  stance === 'standing' ? 'kneeling' : 'prone'

/** After a miss on the move. */
export function* keepFooting(table: Table, figure: Character): Procedure {
  if (figure.sheet.stance === 'prone') return
  const { isSuccess, isCritical, working } = yield* check(figure, {
    key: 'footing',
    label: `${figure.name} avoids tripping`,
    terms: levelTerms(figure.sheet, 'AGI'),
    words: ['Steady', 'Trips'],
  })
  if (!isSuccess) takeStance(figure, isCritical ? 'prone' : oneStanceLower(figure.sheet.stance))
  const text = isSuccess ? 'does not trip' : `trips, and is ${figure.sheet.stance}`
  report(table, [figure], `${figure.name} ${text}.`, { detail: working })
}
