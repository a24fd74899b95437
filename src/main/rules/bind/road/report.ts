/** What an Interval did to each traveller, in words to read out. Those who fared alike share them. */
import type { Term } from '@shared/explained'
import type { Tally } from '@shared/log'
import { numeral, signed } from '@shared/words'
import { subjectOf } from '../../core/road/groups'
import type { Outing } from '../../core/travel'
import { termsInWords } from '../../core/working'
import { WORST_BEARABLE } from '../character/load'
import { hp } from '../character/pools'
import type { Bind, Character, Table } from '../model/game'

export const POOLS = ['EP', 'HP', 'FP', 'MP'] as const

export type Change = Record<(typeof POOLS)[number], number>

export interface Outcome {
  who: Character
  change: Change
  /** Of the EP that were due. */
  terms: Term[]
  /** Their Weight penalty. */
  before: number
  after: number
}

function inWords({ change, before, after }: Outcome): string {
  const parts = POOLS.filter((pool) => change[pool]).map(
    (pool) => `${signed(change[pool])} ${pool}`,
  )
  if (after !== before) parts.push(after === 0 ? 'no penalty now' : `now at ${numeral(after)}`)
  if (after < WORST_BEARABLE && change.EP > 0) parts.push('too spent to go on')
  return parts.join(', ')
}

const hasCollapsed = ({ who, change }: Outcome): boolean => change.HP < 0 && hp(who.sheet) <= 0

const subject = ({ members }: Outing<Bind>, alike: Outcome[]): ReturnType<typeof subjectOf> =>
  subjectOf(
    alike.map(({ who }) => who),
    members,
  )

function noteSetbacks(outing: Outing<Bind>, outcomes: Outcome[]): void {
  const setbacks = outcomes.filter((each) => hasCollapsed(each) || each.after < each.before)
  const depth = (each: Outcome): number => (hasCollapsed(each) ? -Infinity : each.after)
  for (const [after, alike] of Map.groupBy(setbacks, depth)) {
    const { names, isPlural } = subject(outing, alike)
    const s = isPlural ? '' : 's'
    const fate = after === -Infinity ? `collapse${s}` : `drop${s} to ${numeral(after)}`
    outing.note({ text: `${names} ${fate}.`, tone: after < WORST_BEARABLE ? 'bad' : 'warn' })
  }
}

export function report(table: Table, outing: Outing<Bind>, outcomes: Outcome[]): void {
  noteSetbacks(outing, outcomes)
  const lines = [...Map.groupBy(outcomes, inWords)].flatMap(([words, alike]) =>
    words ? `${subject(outing, alike).names}: ${words}.` : [],
  )
  if (lines.length === 0) return
  const workings = outcomes
    .filter(({ terms }) => terms.length > 0)
    .map(({ who, terms }) => `${who.name}’s EP: ${termsInWords(terms)}.`)
  const tallies = outcomes
    .filter(({ change }) => change.HP < 0)
    .map(({ who, change }): Tally => ({
      verb: 'lost',
      what: 'HP',
      amount: -change.HP,
      who,
    }))
  const detail = workings.join(' ') || undefined
  table.log({
    kind: 'character',
    audience: 'everyone',
    text: lines.join(' '),
    who: outing.members,
    detail,
    tallies,
  })
}
