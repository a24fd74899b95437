/** Accuracy against dodge, then damage against absorption. */
import { tallyOf, weightOfFall } from '@main/rules/core/audience'
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import type { Tally } from '@shared/log'
import { capitalised } from '@shared/words'
import { roll, say } from '../../core/ask'
import { thrownBy } from '../../core/character'
import { changesTo } from '../../core/common-sheet'
import { hitTallies } from '../../core/powers'
import { askHindrance } from '../../core/hindrance'
import type { Band, Procedure } from '../../core/procedure'
import { termsInWords } from '../../core/working'
import { armourTerms, dodgeTerms, fullHp, hp, isDead } from '../character/numbers'
import type { Character, Table } from '../model/game'

export const SURE_HIT = 5
export const SURE_MISS = 96

export function bandsFor(accuracy: number, dodge: number): [Band, Band, Band] {
  const within = (most: number): number => Math.max(SURE_HIT, Math.min(SURE_MISS - 1, most))
  return [
    { label: 'Hit', tone: 'good', upTo: within(accuracy - dodge) },
    { label: 'Dodged', tone: 'warn', upTo: within(accuracy) },
    { label: 'Miss', tone: 'bad' },
  ]
}

export const damageAfter = (rolled: number, percent: number, armour: number): number =>
  Math.max(1, rolled - Math.floor((rolled * percent) / 100) - armour)

/** A target's defences as they stood before the step, whatever else happens during it. */
interface Mark {
  target: Character
  dodge: Term[]
  armour: number
}

export const markOf = (table: Table, target: Character): Mark => ({
  target,
  dodge: dodgeTerms(table, target),
  armour: total(armourTerms(target.sheet)),
})

interface Blow extends Mark {
  attacker: Character
  /** The weapon or spell. */
  name: string
  accuracy: Term[]
  /** Cover and darkness, which the GM may waive. */
  hindrances: Term[]
  dice: string
}

/** `opening` starts the log line. Returns what came of it, for the board. */
export function* takeDamage(
  table: Table,
  { target, armour }: Mark,
  rolled: number,
  { opening, attacker, toHit }: { opening: string; attacker?: Character; toHit?: string },
): Procedure<string> {
  const { absorb } = target.sheet.base
  const damage = damageAfter(rolled, absorb, armour)
  const lost = Math.min(damage, hp(table, target.sheet))
  target.sheet.wounds += lost
  const isKill = lost > 0 && isDead(table, target)

  const tallies: Tally[] = [{ verb: 'lost', what: 'HP', amount: lost, who: target }]
  if (isKill) tallies.push(tallyOf('felled', target), tallyOf('died', target))
  const sums = [`${rolled} rolled`, absorb && `${absorb}% absorbed`, armour && `armour ${armour}`]
  const left = `${target.name} has ${hp(table, target.sheet)} of ${fullHp(table, target.sheet)} HP`
  yield* say(`${damage} damage: ${left}.`, 'bad')
  table.log({
    kind: 'fight',
    audience: 'everyone',
    text: `${opening}: ${damage} damage.${isKill ? ` ${target.name} dies.` : ''}`,
    who: attacker ? [attacker, target] : [target],
    detail: [toHit, sums.filter(Boolean).join(', '), left].filter(Boolean).join('; '),
    tone: 'bad',
    weight: isKill ? weightOfFall(target) : undefined,
    tallies: [...tallies, ...hitTallies(attacker, target)],
  })
  return `${isKill ? 'Kills' : 'Hits'} ${target.name}: ${damage} damage`
}

function* wound(table: Table, blow: Blow, toHit: string): Procedure<string> {
  const { attacker, target, name, dice } = blow
  const { total: rolled } = yield* roll({
    key: 'damage',
    label: `Damage to ${target.name}`,
    dice,
    terms: [...changesTo(attacker.sheet, 'damage')],
    ...thrownBy(attacker),
  })
  return yield* takeDamage(table, blow, rolled, {
    opening: `${attacker.name} hits ${target.name} (${name})`,
    attacker,
    toHit,
  })
}

/** One d100 settles hit, dodge and miss. Returns what came of it, for the board. */
export function* strike(table: Table, blow: Blow): Procedure<string> {
  const { attacker, target, name } = blow
  const accuracy = [...blow.accuracy]
  for (const term of blow.hindrances) accuracy.push(...(yield* askHindrance(term, true)))
  const dodge = total(blow.dodge)
  const terms = dodge
    ? [...accuracy, { source: `${target.name}’s dodge`, value: -dodge }]
    : accuracy
  const bands = bandsFor(total(accuracy), dodge)
  const { total: thrown } = yield* roll({
    key: 'to-hit',
    label: `${capitalised(name)} at ${target.name}`,
    dice: '1d100',
    against: { label: 'target', terms },
    bands,
    onlyBandMatters: true,
    ...thrownBy(attacker),
  })
  const band = bands.findIndex(({ upTo = Infinity }) => thrown <= upTo)
  const detail = `${thrown} against ${total(terms)} (${termsInWords(terms)})`
  if (band === 0) return yield* wound(table, blow, detail)

  const text =
    band === 1
      ? `${target.name} dodges ${attacker.name}’s ${name}.`
      : `${attacker.name} misses ${target.name} (${name}).`
  yield* say(text, 'warn')
  table.log({ kind: 'fight', audience: 'everyone', text, who: [attacker, target], detail })
  return band === 1 ? `${target.name} dodges` : `Misses ${target.name}`
}

/** `how` opens the log line: "Maud casts mend". */
export function* heal(
  table: Table,
  by: Character,
  target: Character,
  dice: string,
  how: string,
): Procedure<string> {
  const { total: rolled } = yield* roll({
    key: 'healing',
    label: `Healing for ${target.name}`,
    dice,
    ...thrownBy(by),
  })
  const healed = Math.min(rolled, target.sheet.wounds)
  target.sheet.wounds -= healed
  const outcome = `${target.name} regains ${healed} HP`
  table.log({
    kind: table.fight ? 'fight' : 'character',
    audience: 'everyone',
    text: `${how}: ${outcome}.`,
    who: [by, target],
    tone: 'good',
  })
  return outcome
}
