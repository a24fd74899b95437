import { distributionOf, TooMuchWork } from './distribution'
import type { Distribution } from './distribution'
import { evaluate, throwing } from './evaluate'
import { diceIn } from './expression'
import type { Expression } from './expression'
import { seeded } from './random'

export interface Odds {
  /** Lowest result first. */
  chances: Distribution
  mean: number
  /** How the figures fall short of exact, if they do. */
  caveat?: string
}

const SAMPLE = { rolls: 200_000, dice: 1_500_000 }

function estimated(expression: Expression): Pick<Odds, 'chances' | 'caveat'> {
  const random = throwing(seeded(1))
  const counts: Distribution = new Map()
  let [rolls, dice] = [0, 0]
  for (; rolls < SAMPLE.rolls && dice < SAMPLE.dice; rolls++) {
    const result = evaluate(expression, (sides) => (dice++, random(sides)))
    counts.set(result, (counts.get(result) ?? 0) + 1)
  }
  return {
    chances: new Map([...counts].map(([result, times]) => [result, times / rolls])),
    caveat: `Estimated from ${rolls.toLocaleString('en')} rolls.`,
  }
}

function worked(expression: Expression): Pick<Odds, 'chances' | 'caveat'> {
  try {
    const isEndless = diceIn(expression).some(({ explode }) => explode?.once === false)
    const caveat = 'Exploding dice are cut off where a run is rarer than one in a million million.'
    return { chances: distributionOf(expression), caveat: isEndless ? caveat : undefined }
  } catch (error) {
    if (error instanceof TooMuchWork) return estimated(expression)
    throw error
  }
}

const known = new WeakMap<Expression, Odds>()

/** Exact wherever that is quick, and otherwise estimated from a fixed seed. */
export function oddsOf(expression: Expression): Odds {
  let odds = known.get(expression)
  if (!odds) {
    const { chances, caveat } = worked(expression)
    const ordered = [...chances].sort(([a], [b]) => a - b)
    const mean = ordered.reduce((sum, [result, chance]) => sum + result * chance, 0)
    known.set(expression, (odds = { chances: new Map(ordered), mean, caveat }))
  }
  return odds
}
