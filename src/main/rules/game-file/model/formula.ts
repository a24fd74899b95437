/** Formulas are parsed by jsep and turned into closures. Nothing is ever run as JavaScript. */
import jsep from 'jsep'
import { nonZero, total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { messageOf } from '@shared/refusal'
import { count, numeral } from '@shared/words'
import type { Source } from '../language/parts'
import type { Site } from '../language/site'
import { ARE_OWN, FUNCTIONS, NAMES } from './built-ins'
import { labelOf, numberOf } from './game'
import type { Formula, Scope, Value } from './game'
import { SURROUNDINGS } from './recall'

type Get = Formula['get']
type Node = jsep.CoreExpression

const quotient = (whole: number, parts: number): number => (parts === 0 ? 0 : whole / parts)

const remainder = (whole: number, parts: number): number => (parts === 0 ? 0 : whole % parts)

const isSame = (one: Value, other: Value): boolean =>
  typeof one === 'string' && typeof other === 'string'
    ? one === other || (one.length === other.length && one.toLowerCase() === other.toLowerCase())
    : typeof one !== 'string' && typeof other !== 'string' && Number(one) === Number(other)

// Each is written out, since V8 can make nothing quick of one closure that does them all.
const OPERATORS = new Map<string, [precedence: number, (a: Get, b: Get) => Get]>([
  ['or', [1, (a, b) => (scope) => a(scope) || b(scope)]],
  ['and', [2, (a, b) => (scope) => a(scope) && b(scope)]],
  ['=', [6, (a, b) => (scope) => isSame(a(scope), b(scope))]],
  ['==', [6, (a, b) => (scope) => isSame(a(scope), b(scope))]],
  ['!=', [6, (a, b) => (scope) => !isSame(a(scope), b(scope))]],
  ['<', [7, (a, b) => (scope) => numberOf(a(scope)) < numberOf(b(scope))]],
  ['<=', [7, (a, b) => (scope) => numberOf(a(scope)) <= numberOf(b(scope))]],
  ['>', [7, (a, b) => (scope) => numberOf(a(scope)) > numberOf(b(scope))]],
  ['>=', [7, (a, b) => (scope) => numberOf(a(scope)) >= numberOf(b(scope))]],
  ['+', [9, (a, b) => (scope) => numberOf(a(scope)) + numberOf(b(scope))]],
  ['-', [9, (a, b) => (scope) => numberOf(a(scope)) - numberOf(b(scope))]],
  ['*', [10, (a, b) => (scope) => numberOf(a(scope)) * numberOf(b(scope))]],
  ['/', [10, (a, b) => (scope) => quotient(numberOf(a(scope)), numberOf(b(scope)))]],
  ['%', [10, (a, b) => (scope) => remainder(numberOf(a(scope)), numberOf(b(scope)))]],
])

jsep.removeAllBinaryOps()
for (const [operator, [precedence]] of OPERATORS) jsep.addBinaryOp(operator, precedence)
jsep.addUnaryOp('not')
jsep.removeUnaryOp('~')

const COMPARISONS = ['=', '==', '!=', '<', '<=', '>', '>=']

/** One that has no parts is its own only term. */
export function formulaOf(label: string, get: Get, terms?: Formula['terms']): Formula {
  return {
    label,
    get,
    terms: terms ?? ((scope) => [{ source: label || 'Base', value: numberOf(get(scope)) }]),
  }
}

const constant = (value: Value): Formula => formulaOf('', () => value)

const negated = (terms: Term[]): Term[] => terms.map((term) => ({ ...term, value: 0 - term.value }))

/** A result with no label of its own is explained by that of the `if` around it. */
const labelled = (result: Formula, label: string): Formula =>
  result.label
    ? result
    : formulaOf(label, result.get, (scope) => [
        { source: label, value: numberOf(result.get(scope)) },
      ])

/** `if(test, value, test, value, …, otherwise)`. */
function branching(
  parts: Formula[],
  label = parts.find((part) => part.label)?.label ?? '',
): Formula {
  const [test, value, ...rest] = parts
  if (!test || !value) return labelled(parts[0] ?? constant(0), label)
  const [yes, no] = [labelled(value, label), branching(rest, label)]
  return formulaOf(
    label,
    (scope) => (test.get(scope) ? yes : no).get(scope),
    (scope) => (test.get(scope) ? yes : no).terms(scope),
  )
}

/** `min(3, a + b)` is explained as a, b and what the limit took off. */
const limited =
  (get: Get, inner: Formula, word: string) =>
  (scope: Scope): Term[] => {
    const [terms, value] = [inner.terms(scope), numberOf(get(scope))]
    return [
      ...terms,
      ...nonZero([{ source: `${word} ${numeral(value)}`, value: value - total(terms) }]),
    ]
  }

/** What one game's formulas can name. */
export class Vocabulary {
  readonly names = new Map<string, Formula>()

  constructor(private readonly known: Record<'condition' | 'item field' | 'coin', string[]>) {}

  /** `extra` are names for this formula alone. */
  formula(site: Site, source: Source, extra: Record<string, Formula> = {}): Formula {
    if (typeof source !== 'string') return constant(source)
    let node: Node
    try {
      node = jsep(source.replace(/[−–]/g, '-').replaceAll('×', '*')) as Node
    } catch (error) {
      const cause = /\b\d*d\d/i.test(source)
        ? 'dice are rolled by “dice” or a “roll” step, not in a formula'
        : messageOf(error)
      return this.failing(site, `“${source}” is not a formula: ${cause}`)
    }
    return this.compile(site, node, new Map(Object.entries(extra)))
  }

  private failing(site: Site, message?: string): Formula {
    if (message) site.fault(message)
    return constant(0)
  }

  private compile(site: Site, node: Node, extra: Map<string, Formula>): Formula {
    const inner = (part: jsep.Expression): Formula => this.compile(site, part as Node, extra)
    switch (node.type) {
      case 'Literal':
        return constant((node.value as Value | null) ?? false)
      case 'Identifier':
        return extra.get(node.name) ?? this.named(site, node.name)
      case 'MemberExpression':
        return this.ofTarget(site, node, (name) => this.named(site, name, false))
      case 'CallExpression': {
        const callee = node.callee as Node
        const call = (name: string): Formula =>
          this.called(site, name, node.arguments as Node[], inner)
        return callee.type === 'Identifier' ? call(callee.name) : this.ofTarget(site, callee, call)
      }
      case 'UnaryExpression': {
        const { label, get, terms } = inner(node.argument)
        if (node.operator === '+') return { label, get, terms }
        if (node.operator !== '-') return formulaOf(label, (scope) => !get(scope))
        return formulaOf(
          label,
          (scope) => 0 - numberOf(get(scope)),
          (scope) => negated(terms(scope)),
        )
      }
      case 'BinaryExpression': {
        // To jsep, "not hp > 3" is "(not hp) > 3", which nobody means.
        const first = node.left as Node
        if (
          first.type === 'UnaryExpression' &&
          first.operator === 'not' &&
          COMPARISONS.includes(node.operator)
        )
          return inner({ ...first, argument: { ...node, left: first.argument } })
        const [left, right] = [inner(node.left), inner(node.right)]
        const [, join] = OPERATORS.get(node.operator) ?? []
        const sign = { '+': (terms: Term[]) => terms, '-': negated }[node.operator]
        const terms =
          sign && ((scope: Scope) => [...left.terms(scope), ...sign(right.terms(scope))])
        return join
          ? formulaOf(left.label || right.label, join(left.get, right.get), terms)
          : this.failing(site)
      }
      default:
        return this.failing(
          site,
          'a formula joins numbers and names with + - * / = < > and, or, not and if(…). Text goes in single quotation marks',
        )
    }
  }

  private named(site: Site, name: string, hasLocals = true): Formula {
    if (hasLocals && site.locals.has(name) && name !== 'target') {
      const local = formulaOf(
        site.locals.get(name) || labelOf(name),
        ({ locals }) => locals[name] ?? 0,
      )
      const chosen = ({ locals }: Scope): Term[] => [
        { source: String(locals.choice), value: numberOf(locals.stat) },
      ]
      return name === 'stat' ? { ...local, terms: chosen } : local
    }
    site.uses(name === 'fallen' ? 'down' : name)
    const builtIn = Object.hasOwn(NAMES, name) && NAMES[name]
    if (builtIn && !ARE_OWN.has(name)) site.uses(SURROUNDINGS)
    if (builtIn) return formulaOf(labelOf(name), builtIn)
    const found = this.names.get(name)
    if (found) return found
    const locals = [...site.locals.keys()].filter((each) => hasLocals && each !== 'target')
    site.expects('value here', name, [...this.names.keys(), ...locals, ...Object.keys(NAMES)])
    return this.failing(site)
  }

  private ofTarget(site: Site, node: Node, read: (name: string) => Formula): Formula {
    const isTarget =
      node.type === 'MemberExpression' && !node.computed && node.object.name === 'target'
    if (!isTarget) return this.failing(site, 'only “target” can stand before a dot')
    if (!site.locals.has('target')) return this.failing(site, 'there is no target here')
    const { label, get, terms } = read(String(node.property.name))
    const turned = (scope: Scope): Scope => ({ ...scope, who: scope.target ?? scope.who })
    return formulaOf(
      label,
      (scope) => get(turned(scope)),
      (scope) => terms(turned(scope)),
    )
  }

  private called(
    site: Site,
    name: string,
    given: Node[],
    compile: (node: Node) => Formula,
  ): Formula {
    if (!site.expects('function', name, ['if', ...Object.keys(FUNCTIONS)]))
      return this.failing(site)
    const parts = given.map(compile)
    const builtIn = FUNCTIONS[name]
    const [least, most] = builtIn?.takes ?? [2, 99]
    if (parts.length < least || parts.length > most)
      return this.failing(
        site,
        `${name}() takes ${most > least ? 'at least ' : ''}${count(least, 'value')}`,
      )
    if (!builtIn) return branching(parts)
    if (!ARE_OWN.has(name)) site.uses(SURROUNDINGS)

    const written = given.flatMap((node) => (node.type === 'Literal' ? (node.value as Value) : []))
    const { of, terms } = builtIn
    for (const each of written) if (of) site.expects(of, String(each), this.known[of])
    const values = (scope: Scope): Value[] => parts.map((part) => part.get(scope))
    const get: Get =
      'fold' in builtIn
        ? parts.map((part) => part.get).reduce(builtIn.fold)
        : written.length === parts.length
          ? (scope) => builtIn.get(written, scope)
          : (scope) => builtIn.get(values(scope), scope)
    const main = name === 'bonusIn' ? undefined : parts.find((part) => part.label)
    if (terms) return formulaOf('Gear', get, (scope) => terms(values(scope), scope))
    if (name === 'bonusIn')
      return formulaOf('Bonus', get, (scope) => [
        { source: String(values(scope)[1]), value: numberOf(get(scope)) },
      ])
    const word = { min: 'At most', max: 'At least' }[name]
    return formulaOf(
      main?.label ?? labelOf(String(written[0] ?? name)),
      get,
      word && main ? limited(get, main, word) : undefined,
    )
  }
}
