export interface Condition {
  test: '=' | '<' | '<=' | '>' | '>='
  value: number
}

export interface Selection {
  action: 'keep' | 'drop'
  end: 'highest' | 'lowest'
  count: number
}

/** Like dice thrown together. Whatever order the modifiers were typed in, they apply as listed. */
export interface Dice {
  kind: 'dice'
  count: number
  /** Fate dice show −1, 0 or +1. */
  sides: number | 'fate'
  min?: number
  max?: number
  explode?: { style: 'extra' | 'compound' | 'penetrate'; on: Condition; once: boolean }
  reroll?: { on: Condition; once: boolean }
  /** Each works on what the one before it left. */
  select?: Selection[]
  successes?: Condition
}

export type Operator = '+' | '-' | '*' | '/'

export type Expression =
  | Dice
  | { kind: 'number'; value: number }
  | { kind: 'negative'; of: Expression }
  | { kind: 'operation'; operator: Operator; left: Expression; right: Expression }
  | { kind: 'rounding'; way: 'floor' | 'ceil' | 'round' | 'abs'; of: Expression }
  | { kind: 'pool'; members: Expression[]; select?: Selection[] }

export function meets(face: number, { test, value }: Condition): boolean {
  if (test === '=') return face === value
  if (test === '<') return face < value
  if (test === '<=') return face <= value
  return test === '>' ? face > value : face >= value
}

export const lowestFace = (sides: Dice['sides']): number => (sides === 'fate' ? -1 : 1)

export const highestFace = (sides: Dice['sides']): number => (sides === 'fate' ? 1 : sides)

export const facesOf = (sides: Dice['sides']): number[] =>
  sides === 'fate' ? [-1, 0, 1] : Array.from({ length: sides }, (_, index) => index + 1)

export const clamped = (face: number, { min = -Infinity, max = Infinity }: Dice): number =>
  Math.min(max, Math.max(min, face))

/** Every group of dice in an expression, left to right. */
export function diceIn(expression: Expression): Dice[] {
  switch (expression.kind) {
    case 'dice':
      return [expression]
    case 'number':
      return []
    case 'operation':
      return [...diceIn(expression.left), ...diceIn(expression.right)]
    case 'pool':
      return expression.members.flatMap(diceIn)
    default:
      return diceIn(expression.of)
  }
}

const isPlain = (dice: Dice): boolean =>
  !(dice.explode ?? dice.reroll ?? dice.select ?? dice.successes) &&
  dice.min === undefined &&
  dice.max === undefined

/** Whether the sum of the dice settles the result, so that nobody need read out each face. */
export function isPlainSum(expression: Expression): boolean {
  if (expression.kind === 'dice') return isPlain(expression)
  if (diceIn(expression).length === 0) return true
  if (expression.kind !== 'operation' || !isPlainSum(expression.left)) return false
  if (expression.operator === '-') return diceIn(expression.right).length === 0
  return expression.operator === '+' && isPlainSum(expression.right)
}
