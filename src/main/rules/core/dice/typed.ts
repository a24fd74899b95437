/** Reads what real dice showed, as the GM types it. */
import { refuse } from '@shared/refusal'
import { count, numeral } from '@shared/words'
import { evaluate, throwDice } from './evaluate'
import type { Throw, Thrower } from './evaluate'
import { diceIn, highestFace, isPlainSum, lowestFace } from './expression'
import type { Dice, Expression } from './expression'

/** Splits a line into one word per roll. Faces joined by "+" or "," stay together. */
export const diceWords = (line: string): string[] =>
  line
    .normalize('NFKC')
    .replace(/[−–]/g, '-')
    .replace(/\s*([+,])\s*/g, '$1')
    .replace(/=\s+/g, '=')
    .split(/\s+/)
    .filter(Boolean)

const faceWords = (word: string): string[] => word.split(/[+,]/).filter(Boolean)

export const diceCount = (expression: Expression): number =>
  diceIn(expression).reduce((sum, dice) => sum + dice.count, 0)

const whole = (word: string): number =>
  /^-?\d{1,9}$/.test(word) ? Number(word) : refuse(`“${word}” is not a number that dice can show.`)

function readFace(word: string, sides: Dice['sides']): number {
  const face = whole(word)
  // A d10 prints its ten as 0, and percentile dice their hundred as 00.
  if (face === 0 && (sides === 10 || sides === 100)) return sides
  if (face >= lowestFace(sides) && face <= highestFace(sides)) return face
  return refuse(`A d${sides === 'fate' ? 'F' : sides} cannot show ${numeral(face)}.`)
}

/** Throws the given faces in order, using them up. */
export const showing =
  (words: string[]): Thrower =>
  (sides) =>
    readFace(words.shift() ?? refuse('That is too few dice for this roll.'), sides)

function extremes(expression: Expression): { least: number; most: number; added: number } {
  const added = evaluate(expression, () => 0)
  const [least, most] = [evaluate(expression, lowestFace), evaluate(expression, highestFace)]
  return { least, most, added }
}

function readTotal(expression: Expression, total: number, bonus: number): Throw {
  if (isPlainSum(expression)) {
    const { least, most } = extremes(expression)
    if (total < least + bonus || total > most + bonus) {
      refuse(`The total must be from ${numeral(least + bonus)} to ${numeral(most + bonus)}.`)
    }
  }
  return { result: total - bonus, faces: [] }
}

function readSum(expression: Expression, sum: number): Throw {
  const { least, most, added } = extremes(expression)
  if (sum + added < least || sum + added > most) {
    const range = `${numeral(least - added)} to ${numeral(most - added)}`
    refuse(`These dice show ${range}, not ${numeral(sum)}. For a total, type =${sum}.`)
  }
  return { result: sum + added, faces: [] }
}

/** A tens die and a units die, typed apart, as one percentile face. */
function joinPercentiles(expression: Expression, words: string[]): string[] {
  const [tens = '', units = ''] = words
  const isPair = words.length === 2 && /^\d0$/.test(tens) && /^\d$/.test(units)
  const isPercentile = diceCount(expression) === 1 && diceIn(expression)[0]?.sides === 100
  return isPair && isPercentile ? [String(Number(tens) + Number(units))] : words
}

/** Reads a sum ("7"), faces ("3+4") or a total with the bonus already added ("=10"). */
export function readDice(
  expression: Expression,
  word: string,
  { bonus = 0, needsFaces = false, isOpen = false } = {},
): Throw {
  const words = joinPercentiles(expression, faceWords(word))
  const dice = diceCount(expression)
  const isTotal = word.startsWith('=')
  const isSum = words.length === 1 && dice > 1
  if (isTotal && isOpen && !needsFaces) return { result: whole(word.slice(1)) - bonus, faces: [] }
  if (isTotal && !needsFaces) return readTotal(expression, whole(word.slice(1)), bonus)
  if (isSum && !needsFaces && isPlainSum(expression)) return readSum(expression, whole(word))
  if (isTotal || isSum) refuse(`Each face matters here: type all ${dice}, joined with +.`)

  const thrown = throwDice(expression, showing(words))
  if (words.length > 0) refuse(`That is ${count(words.length, 'die', 'dice')} too many.`)
  return thrown
}
