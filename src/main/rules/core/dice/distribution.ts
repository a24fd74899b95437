import { refuse } from '@shared/refusal'
import { operate } from './evaluate'
import { facesOf, isPlain } from './expression'
import type { Expression, Operator } from './expression'

/** The chance of each result. */
export type Distribution = Map<number, number>

function combine(left: Distribution, operator: Operator, right: Distribution): Distribution {
  const combined: Distribution = new Map()
  for (const [a, chanceOfA] of left) {
    for (const [b, chanceOfB] of right) {
      const result = operate(operator, a, b)
      combined.set(result, (combined.get(result) ?? 0) + chanceOfA * chanceOfB)
    }
  }
  return combined
}

export function distributionOf(expression: Expression): Distribution {
  if (expression.kind === 'number') return new Map([[expression.value, 1]])
  if (expression.kind === 'operation') {
    const { left, operator, right } = expression
    return combine(distributionOf(left), operator, distributionOf(right))
  }
  if (expression.kind !== 'dice' || !isPlain(expression)) refuse('Odds need plain dice.')
  const faces = facesOf(expression.sides)
  const die: Distribution = new Map(faces.map((face) => [face, 1 / faces.length]))
  let sum: Distribution = new Map([[0, 1]])
  for (let thrown = 0; thrown < expression.count; thrown++) sum = combine(sum, '+', die)
  return sum
}
