import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { signed } from '@shared/words'
import { roll } from '../../core/ask'
import type { Band, Procedure } from '../../core/procedure'
import type { Character } from '../model/game'

const CRITICAL_UP_TO = 4
const CRITICAL_FAILURE_FROM = 17
const CRITICAL_FAILURE_BY = 10

export interface Checked {
  isSuccess: boolean
  isCritical: boolean
  /** How far under the target a success was. */
  margin: number
  /** "Critical failure". */
  outcome: string
  /** The roll and its target, for the GM's line of the log. */
  working: string
}

export const isGms = ({ role }: Character): boolean => role !== 'player'

function bandsFor(target: number, success: string, failure: string): [Band, Band, Band, Band] {
  const within = (most: number): number =>
    Math.max(CRITICAL_UP_TO, Math.min(CRITICAL_FAILURE_FROM - 1, most))
  return [
    { label: 'Critical', tone: 'arcane', upTo: CRITICAL_UP_TO },
    { label: success, tone: 'good', upTo: within(target) },
    { label: failure, tone: 'warn', upTo: within(target + CRITICAL_FAILURE_BY - 1) },
    { label: 'Crit fail', tone: 'bad' },
  ]
}

interface Check {
  key: string
  label: string
  terms: Term[]
  /** What success and failure are called. */
  words?: [string, string]
  usesMargin?: boolean
}

/** 3d6, at or under the target. */
export function* check(who: Character, asked: Check): Procedure<Checked> {
  const { key, label, terms, words = ['Success', 'Failure'], usesMargin = false } = asked
  const target = total(terms)
  const bands = bandsFor(target, ...words)
  const { total: thrown } = yield* roll({
    key,
    label,
    dice: '3d6',
    against: { label: 'target', terms },
    bands,
    onlyBandMatters: !usesMargin,
    by: who.name,
    gm: isGms(who),
  })
  const band = bands.findIndex(({ upTo = Infinity }) => thrown <= upTo)
  const [isSuccess, isCritical] = [band < 2, band === 0 || band === 3]
  const parts = terms.map(({ source, value }, at) => `${source} ${at ? signed(value) : value}`)
  return {
    isSuccess,
    isCritical,
    margin: Math.max(0, target - thrown),
    outcome: `${isCritical ? 'critical ' : ''}${isSuccess ? 'success' : 'failure'}`,
    working: `${thrown} against ${target} (${parts.join(', ')})`,
  }
}
