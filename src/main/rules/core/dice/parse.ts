import { refuse } from '@shared/refusal'
import { clamped, facesOf, highestFace, lowestFace, meets } from './expression'
import type { Condition, Dice, Expression, Operator, Selection } from './expression'
import { Scanner } from './scanner'

const DICE_LIMITS = { characters: 500, count: 999, sides: 10_000, number: 1e9 }

export function parseDice(text: string): Expression {
  if (text.length > DICE_LIMITS.characters) {
    refuse(`A roll can be ${DICE_LIMITS.characters} characters long, and this is ${text.length}.`)
  }
  const scanner = new Scanner(text)
  const expression = sum(scanner)
  if (scanner.takeSpaced(/$/) === undefined) scanner.expected('+, −, × or /')
  return expression
}

function chain(scanner: Scanner, operators: RegExp, operand: typeof sum): Expression {
  let left = operand(scanner)
  for (let operator; (operator = scanner.takeSpaced(operators));) {
    const sign = operator.replace('x', '*') as Operator
    left = { kind: 'operation', operator: sign, left, right: operand(scanner) }
  }
  return left
}

function sum(scanner: Scanner): Expression {
  return chain(scanner, /[+-]/, () => chain(scanner, /[*x/]/, atom))
}

function atom(scanner: Scanner): Expression {
  const sign = scanner.takeSpaced(/[+-]/)
  if (sign) return sign === '-' ? { kind: 'negative', of: atom(scanner) } : atom(scanner)
  if (scanner.take(/\{/)) return pool(scanner)
  const opening = scanner.take(/(floor|ceil|round|abs)?\(/)
  if (opening) {
    const of = sum(scanner)
    if (!scanner.takeSpaced(/\)/)) scanner.expected('“)”')
    const way = opening.slice(0, -1) as 'floor' | 'ceil' | 'round' | 'abs' | ''
    return way ? { kind: 'rounding', way, of } : of
  }
  const start = scanner.position
  const opener = scanner.take(/\d*d/)
  if (opener) return dice(scanner, opener === 'd' ? 1 : parseInt(opener), start)
  const value = Number(scanner.take(/\d+(\.\d+)?/) ?? scanner.expected('a number or dice'))
  if (value > DICE_LIMITS.number) scanner.refuse('that number is over a billion', start)
  return { kind: 'number', value }
}

function pool(scanner: Scanner): Expression {
  const members = [sum(scanner)]
  while (scanner.takeSpaced(/,/)) members.push(sum(scanner))
  if (!scanner.take(/\}/)) scanner.expected('“,” or “}”')
  return { kind: 'pool', members, select: selection(scanner) }
}

function dice(scanner: Scanner, count: number, start: number): Dice {
  if (count > DICE_LIMITS.count) scanner.refuse(`the most dice is ${DICE_LIMITS.count}`, start)
  const group: Dice = { kind: 'dice', count, sides: sides(scanner) }
  for (;;) {
    const at = scanner.position
    const found = modifier(scanner, group)
    if (!found) break
    const repeated = Object.keys(found).some((name) => name in group)
    if (repeated) scanner.refuse('these dice have that kind of modifier already', at)
    Object.assign(group, found)
  }
  const endless = [group.explode, group.reroll].some(
    (again) =>
      again?.once === false &&
      facesOf(group.sides).every((face) => meets(clamped(face, group), again.on)),
  )
  if (endless) scanner.refuse('every face would be thrown again, for ever', start)
  return group
}

function sides(scanner: Scanner): Dice['sides'] {
  if (scanner.take(/%/)) return 100
  if (scanner.take(/f/)) return 'fate'
  const start = scanner.position
  const sides = scanner.takeWhole() ?? scanner.expected('the number of sides')
  if (sides < 1 || sides > DICE_LIMITS.sides) {
    scanner.refuse(`a die has 1 to ${DICE_LIMITS.sides} sides`, start)
  }
  return sides
}

function modifier(scanner: Scanner, { sides }: Dice): Partial<Dice> | undefined {
  const bound = scanner.take(/min|max/)
  if (bound) return { [bound]: scanner.takeWhole() ?? scanner.expected('a number') }

  // "2d6x10" is how books write treasure, so an x before a number is left to multiply.
  const explode = scanner.take(/!!|!p|!|xo|x(?!\s*[\d(])/)
  if (explode) {
    const style = explode === '!!' ? 'compound' : explode === '!p' ? 'penetrate' : 'extra'
    const start = scanner.position
    const on = condition(scanner) ?? { test: '=', value: highestFace(sides) }
    if (!facesOf(sides).some((face) => meets(face, on))) {
      scanner.refuse('no face would explode', start)
    }
    return { explode: { style, on, once: explode === 'xo' } }
  }

  const reroll = scanner.take(/rr|ro|r/)
  if (reroll) {
    const on = condition(scanner) ?? { test: '=', value: lowestFace(sides) }
    return { reroll: { on, once: reroll === 'ro' } }
  }

  if (scanner.take(/cs|(?=[<>=])/) !== undefined) {
    return { successes: condition(scanner) ?? scanner.expected('a target such as >=8') }
  }

  const select = selection(scanner)
  return select && { select }
}

function condition(scanner: Scanner): Condition | undefined {
  const test = scanner.take(/<=|>=|<|>|=/) as Condition['test'] | undefined
  const digits = scanner.take(test ? /-?\d+/ : /\d+/)
  if (digits === undefined) return test && scanner.expected('a number')
  return { test: test ?? '=', value: Number(digits) }
}

function selection(scanner: Scanner): Selection[] | undefined {
  const select: Selection[] = []
  for (let word; (word = scanner.take(/[kd][hl]?/));) {
    select.push({
      action: word.startsWith('k') ? 'keep' : 'drop',
      end: word === 'k' || word.endsWith('h') ? 'highest' : 'lowest',
      count: scanner.takeWhole() ?? 1,
    })
  }
  return select.length > 0 ? select : undefined
}

const known = new Map<string, Expression>()

/** Parses once the few expressions that rules roll over and over. */
export function parsed(text: string): Expression {
  let expression = known.get(text)
  if (!expression) {
    if (known.size >= 1000) known.clear()
    known.set(text, (expression = parseDice(text)))
  }
  return expression
}
