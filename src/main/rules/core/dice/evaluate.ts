import { refuse } from '@shared/refusal'
import { clamped, highestFace, lowestFace, meets } from './expression'
import type { Dice, Expression, Operator, Selection } from './expression'

/** Gives the face of the next die: from a generator, or from what was typed. */
export type Thrower = (sides: Dice['sides']) => number

/** A whole number from `min` to `max`, both included. */
export type Random = (min: number, max: number) => number

export const throwing =
  (random: Random): Thrower =>
  (sides) =>
    random(lowestFace(sides), highestFace(sides))

/** Exploding and rerolled dice stop here, however unlikely a clear face is. */
const MOST_THROWS_OF_ONE_DIE = 100

const added = (values: number[]): number => values.reduce((sum, value) => sum + value, 0)

export const selected = (values: number[], select: Selection[] = []): number[] =>
  select.reduce((left, { action, end, count }) => {
    const ordered = left.toSorted((a, b) => (end === 'highest' ? b - a : a - b))
    return action === 'keep' ? ordered.slice(0, count) : ordered.slice(count)
  }, values)

export function operate(operator: Operator, left: number, right: number): number {
  if (operator === '+') return left + right
  if (operator === '-') return left - right
  if (operator === '*') return left * right + 0
  return right === 0 ? refuse('That roll divides by zero.') : left / right + 0
}

function settledFace(dice: Dice, thrower: Thrower): number {
  const { reroll } = dice
  let face = clamped(thrower(dice.sides), dice)
  const most = reroll?.once ? 2 : MOST_THROWS_OF_ONE_DIE
  for (let throws = 1; reroll && throws < most && meets(face, reroll.on); throws++) {
    face = clamped(thrower(dice.sides), dice)
  }
  return face
}

/** One die, and any that it explodes into. */
function oneDie(dice: Dice, thrower: Thrower): number[] {
  const { explode } = dice
  let face = settledFace(dice, thrower)
  const values = [face]
  const most = explode?.once ? 2 : MOST_THROWS_OF_ONE_DIE
  while (explode && values.length < most && meets(face, explode.on)) {
    face = settledFace(dice, thrower)
    values.push(explode.style === 'penetrate' ? face - 1 : face)
  }
  return explode?.style === 'compound' ? [added(values)] : values
}

function group(dice: Dice, thrower: Thrower): number {
  const values: number[] = []
  for (let die = 0; die < dice.count; die++) values.push(...oneDie(dice, thrower))
  const kept = selected(values, dice.select)
  const { successes } = dice
  return successes ? kept.filter((face) => meets(face, successes)).length : added(kept)
}

export function evaluate(expression: Expression, thrower: Thrower): number {
  const value = (part: Expression): number => evaluate(part, thrower)
  switch (expression.kind) {
    case 'number':
      return expression.value
    case 'dice':
      return group(expression, thrower)
    case 'negative':
      return 0 - value(expression.of)
    case 'rounding':
      return Math[expression.way](value(expression.of)) + 0
    case 'operation':
      return operate(expression.operator, value(expression.left), value(expression.right))
    case 'pool':
      return added(selected(expression.members.map(value), expression.select))
  }
}

export interface Throw {
  result: number
  /** Every face in the order thrown. Empty if only a sum was given. */
  faces: number[]
}

export function throwDice(expression: Expression, thrower: Thrower): Throw {
  const faces: number[] = []
  const result = evaluate(expression, (sides) => {
    const face = thrower(sides)
    faces.push(face)
    return face
  })
  return { result, faces }
}
