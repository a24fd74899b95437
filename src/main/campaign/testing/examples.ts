/** Records made up from a kind's schema alone, so that tests cover kinds they have never heard of. */
import { z } from 'zod'
import type { Kind } from '@main/rules/core/records'

type Node = z.core.JSONSchema.JSONSchema

/** What to put at each path, which is already split into its steps. */
type Wanted = [steps: string[], value: unknown][]

const schemaOf = ({ schema }: Kind): Node =>
  z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })

const choicesOf = (node: Node): Node[] =>
  (Array.isArray(node.type)
    ? node.type.map((type) => ({ ...node, type }))
    : (node.anyOf ?? node.oneOf)
  )
    ?.filter(({ type }) => type !== 'null')
    .flatMap(choicesOf) ?? [node]

function childrenOf(node: Node): [step: string, child: Node][] {
  const each = node.type === 'array' ? node.items : node.additionalProperties
  const named = Object.entries(node.properties ?? {}) as [string, Node][]
  return typeof each === 'object' && named.length === 0 ? [['*', each as Node]] : named
}

function scalar(node: Node): unknown {
  if (node.const !== undefined || node.enum) return node.const ?? node.enum?.[0]
  if (node.type === 'string') return node.pattern?.includes('{64}') ? 'a'.repeat(64) : 'x'
  if (node.type === 'boolean') return false
  return Math.min(Math.max(1, node.minimum ?? 1), node.maximum ?? Infinity)
}

function build(given: Node, wanted: Wanted): unknown {
  const exact = wanted.find(([steps]) => steps.length === 0)
  if (exact) return exact[1]
  const below = (step: string): Wanted =>
    wanted.flatMap(([[first, ...rest], value]) => (first === step ? [[rest, value]] : []))
  const choices = choicesOf(given)
  const fits = (choice: Node): boolean =>
    childrenOf(choice).some(([step]) => below(step).length > 0)
  const node = choices.find(fits) ?? choices[0] ?? given
  const children = childrenOf(node)

  if (node.type === 'array') {
    if (node.prefixItems) return node.prefixItems.map((each) => build(each as Node, []))
    const length = Math.max(node.minItems ?? 0, Math.min(1, below('*').length))
    return Array.from({ length }, () => build(children[0]?.[1] ?? {}, below('*')))
  }
  if (node.type !== 'object') return scalar(node)
  const entries = children.flatMap(([step, child]) => {
    const key = step === '*' ? below('#')[0]?.[1] : undefined
    const isNeeded = node.required?.includes(step) || below(step).length > 0 || key !== undefined
    return isNeeded ? [[key ?? (step === '*' ? 'x' : step), build(child, below(step))]] : []
  })
  return Object.fromEntries(entries)
}

/** The least record that has these values at these paths. */
export function exampleOf(of: Kind, values: Record<string, unknown>): unknown {
  const wanted: Wanted = Object.entries(values).map(([path, value]) => [path.split('.'), value])
  return of.schema.parse(build(schemaOf(of), wanted))
}

/** Every path that holds free text. */
export function textPathsOf(of: Kind): string[] {
  const within = (given: Node, path: string[]): string[] =>
    choicesOf(given).flatMap((node) =>
      node.type === 'string' && !node.enum && !node.pattern && node.const === undefined
        ? path.join('.')
        : childrenOf(node).flatMap(([step, child]) => within(child, [...path, step])),
    )
  return [...new Set(within(schemaOf(of), []))]
}
