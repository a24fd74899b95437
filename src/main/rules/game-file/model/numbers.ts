/** A character's gauges, fields and derived numbers, as formulas read them and steps set them. */
import { nonZero } from '@shared/explained'
import { isPc } from '../../core/character'
import type { Incapacity } from '../../core/character'
import { changesTo } from '../../core/common-sheet'
import type { FieldSpec, GameSpec, Shown } from '../language/schema'
import type { Site } from '../language/site'
import { formulaOf } from './formula'
import type { Vocabulary } from './formula'
import { labelOf, maxKey, numberOf } from './game'
import type { Formula, Scope, Sheet, Value } from './game'
import type { Recall } from './recall'

/** Anything that a character has a value for. */
export interface Trait extends Omit<Shown, 'label'> {
  key: string
  label: string
  kind: FieldSpec['kind'] | 'gauge'
  /** With every modifier. */
  formula: Formula
  /** As it is written on the sheet. One that is worked out has neither. */
  read?(scope: Scope): Value
  write?(scope: Scope, value: Value): void
  field?: FieldSpec
  gauge?: { max: Trait; fills: boolean }
}

const LARGEST = 999_999

export const isFor = (who: Scope['who'], { npcOnly }: Trait): boolean => !(npcOnly && isPc(who))

export function usualValue({ kind, default: given, options, min }: FieldSpec): Value {
  if (kind === 'number') return given ?? Math.max(0, min)
  return given ?? (kind === 'flag' ? false : (options[0] ?? ''))
}

/** A value that an earlier version of the file stored may be of another kind. */
function storedIn({ values }: Sheet, key: string, usual: Value): Value {
  const value = values[key]
  return typeof value === typeof usual ? (value as Value) : usual
}

/** The sum of `changesTo`, which forecasts ask for too often to have it listed. */
function changeTo({ effects, talents, gear }: Sheet, key: string): number {
  let sum = 0
  for (const { changes, from } of effects) if (from === undefined) sum += changes[key] ?? 0
  for (const { changes } of talents) sum += changes?.[key] ?? 0
  for (const { changes } of gear) if (changes) sum += changes[key] ?? 0
  return sum
}

function modified(key: string, label: string, base: Formula): Formula {
  const { get } = base
  return formulaOf(
    label,
    (scope) => numberOf(get(scope)) + changeTo(scope.who.sheet, key),
    (scope) => nonZero([...base.terms(scope), ...changesTo(scope.who.sheet, key)]),
  )
}

const within = (value: Value, least: number, most: number): number =>
  Math.max(least, Math.min(most, numberOf(value)))

export function traitsOf(
  spec: GameSpec,
  vocabulary: Vocabulary,
  root: Site,
  recall: Recall,
): Map<string, Trait> {
  const traits = new Map<string, Trait>()
  // Formulas may name each other in any order, so all are declared before any is compiled.
  const compilers: (() => void)[] = []
  function declare(trait: Omit<Trait, 'formula'>, compile: () => Formula): Trait {
    const declared = { ...trait, formula: formulaOf(trait.label, () => 0) }
    const named = formulaOf(trait.label, (scope) => declared.formula.get(scope))
    compilers.push(() => {
      const formula = compile()
      declared.formula = { ...formula, get: recall.remembering(trait.key, formula.get) }
      // Whatever is compiled from now on can call it directly.
      vocabulary.names.set(trait.key, formulaOf(trait.label, declared.formula.get))
    })
    vocabulary.names.set(trait.key, named)
    traits.set(trait.key, declared)
    return declared
  }
  function store(sheet: Sheet, key: string, value: Value | undefined): void {
    if (value === undefined) Reflect.deleteProperty(sheet.values, key)
    else sheet.values[key] = value
    recall.changed(sheet, key)
  }
  const given = (site: Site, source: GameSpec['rating'], read: Formula['get']): Formula => {
    const value = formulaOf('Base', read)
    return source === undefined ? value : vocabulary.formula(site, source, { value })
  }

  for (const [key, gauge] of Object.entries(spec.gauges)) {
    const [site, label, fullKey] = [root.at('gauges', key), labelOf(key, gauge), maxKey(key)]
    const isWritten = gauge.max === undefined || /\bvalue\b/.test(String(gauge.max))
    const full = ({ who }: Scope): Value => storedIn(who.sheet, fullKey, gauge.default)
    const writeFull = ({ who }: Scope, value: Value): void =>
      store(who.sheet, fullKey, Math.floor(within(value, 0, LARGEST)))
    const max = declare(
      {
        ...gauge,
        key: fullKey,
        label: `Max ${label}`,
        kind: 'number',
        badge: false,
        shows: undefined,
        aliases: [label, ...gauge.aliases].flatMap((each) => [`Max ${each}`, `Full ${each}`]),
        ...(isWritten && { read: full, write: writeFull }),
      },
      () =>
        modified(fullKey, `Max ${label}`, given(site.at('max').begin(fullKey), gauge.max, full)),
    )
    const most = (scope: Scope): number => Math.max(0, Math.floor(numberOf(max.formula.get(scope))))
    const read = (scope: Scope): number =>
      Math.min(most(scope), storedIn(scope.who.sheet, key, gauge.fills ? 0 : LARGEST) as number)
    const write = (scope: Scope, value: Value): void => {
      const limit = most(scope)
      const now = Math.floor(within(value, 0, limit))
      store(scope.who.sheet, key, now === (gauge.fills ? 0 : limit) ? undefined : now)
    }
    declare(
      { ...gauge, key, label, kind: 'gauge', read, write, gauge: { max, fills: gauge.fills } },
      () => {
        const counting = site.at('counts').begin(key)
        counting.uses(fullKey)
        return given(counting, gauge.counts, read)
      },
    )
  }

  for (const [key, field] of Object.entries(spec.fields)) {
    const [label, usual, isNumber] = [
      labelOf(key, field),
      usualValue(field),
      field.kind === 'number',
    ]
    const read = ({ who }: Scope): Value => storedIn(who.sheet, key, usual)
    const write = ({ who }: Scope, value: Value): void => {
      const number = within(value, field.min, field.max)
      const stored = isNumber
        ? field.fractional
          ? number
          : Math.floor(number)
        : field.kind === 'flag'
          ? Boolean(value)
          : String(value)
      store(who.sheet, key, stored)
    }
    declare({ ...field, key, label, field, read, write }, () => {
      const counted = given(root.at('fields', key, 'counts').begin(key), field.counts, read)
      return isNumber ? modified(key, label, counted) : counted
    })
  }

  for (const [key, derived] of Object.entries(spec.derived)) {
    const label = labelOf(key, derived)
    declare({ ...derived, key, label, kind: 'number' }, () => {
      const worked = vocabulary.formula(root.at('derived', key, 'value').begin(key), derived.value)
      const number = modified(key, label, worked)
      const get = (scope: Scope): Value =>
        (changeTo(scope.who.sheet, key) !== 0 ? number : worked).get(scope)
      return { ...number, get }
    })
  }
  for (const compile of compilers) compile()
  return traits
}

const GRAVEST_FIRST = ['dead', 'dying', 'unconscious', 'out', 'fled'] as const

export function incapacityOf(
  spec: GameSpec,
  vocabulary: Vocabulary,
  root: Site,
  recall: Recall,
): (scope: Scope) => Incapacity | undefined {
  const [[key, gauge] = ['0']] = Object.entries(spec.gauges)
  const { down = { out: gauge?.fills ? `${key} >= ${maxKey(key)}` : `${key} = 0` } } = spec
  const tests = GRAVEST_FIRST.flatMap((state) => {
    const source = down[state]
    return source === undefined
      ? []
      : { state, test: vocabulary.formula(root.at('down', state).begin('down'), source) }
  })
  const stateOf = recall.remembering(
    'down',
    (scope) => tests.find(({ test }) => test.get(scope))?.state ?? false,
  )
  return (scope) => stateOf(scope) || undefined
}
