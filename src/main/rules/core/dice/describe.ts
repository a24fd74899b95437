import { numeral } from '@shared/words'
import type { Condition, Dice, Expression, Selection } from './expression'

function faces({ test, value }: Condition): string {
  if (test === '=') return numeral(value)
  if (test.startsWith('>')) return `${numeral(test === '>' ? value + 1 : value)} or more`
  return `${numeral(test === '<' ? value - 1 : value)} or less`
}

const selection = (select: Selection[]): string =>
  select
    .map(
      ({ action, end, count }) =>
        `${action === 'keep' ? 'keeping' : 'dropping'} the ${end} ${count}`,
    )
    .join(', then ')

const EXPLOSIONS = { extra: 'exploding', compound: 'compounding', penetrate: 'penetrating' }

function dice({ count, sides, min, max, explode, reroll, select, successes }: Dice): string {
  const notes = [
    min !== undefined && `each at least ${min}`,
    max !== undefined && `each at most ${max}`,
    reroll && `rerolling ${faces(reroll.on)} ${reroll.once ? 'once' : 'until clear'}`,
    explode && `${EXPLOSIONS[explode.style]}${explode.once ? ' once' : ''} on ${faces(explode.on)}`,
    select && selection(select),
    successes && `counting each ${faces(successes)}`,
  ].filter(Boolean)
  const name = `${count}d${sides === 'fate' ? 'F' : sides}`
  return notes.length > 0 ? `${name} (${notes.join(', ')})` : name
}

const SIGNS = { '+': '+', '-': '−', '*': '×', '/': '/' }

const binding = (part: Expression): number =>
  part.kind !== 'operation' ? 3 : '*/'.includes(part.operator) ? 2 : 1

const bracketed = (part: Expression, least: number): string =>
  binding(part) < least ? `(${describeDice(part)})` : describeDice(part)

/** Says in words how an expression was understood, since dice dialects disagree. */
export function describeDice(expression: Expression): string {
  switch (expression.kind) {
    case 'number':
      return numeral(expression.value)
    case 'dice':
      return dice(expression)
    case 'negative':
      return `−${bracketed(expression.of, 3)}`
    case 'rounding':
      return `${expression.way}(${describeDice(expression.of)})`
    case 'operation': {
      const { left, operator, right } = expression
      const own = binding(expression)
      return `${bracketed(left, own)} ${SIGNS[operator]} ${bracketed(right, own + 1)}`
    }
    case 'pool': {
      const members = `{${expression.members.map(describeDice).join(', ')}}`
      return expression.select ? `${members} (${selection(expression.select)})` : members
    }
  }
}
