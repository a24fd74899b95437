/** The questions that procedures ask, each with the type of its answer. Use with `yield*`. */
import type { Option, Remark } from '@shared/actions'
import type { Tone } from '@shared/blocks'
import type { Cell } from '@shared/geometry/grid'
import { refuse } from '@shared/refusal'
import type { Procedure, QuestionOf, Question, Rolled } from './procedure'
import type { Table } from './table'

type Asking<Kind extends Question['kind']> = Omit<QuestionOf<Kind>, 'kind'>

export function* roll(question: Asking<'roll'>): Procedure<Rolled> {
  return (yield { kind: 'roll', ...question }) as Rolled
}

export function* rollTogether(questions: Asking<'roll'>[]): Procedure<Rolled[]> {
  return (yield questions.map((question) => ({ kind: 'roll' as const, ...question }))) as Rolled[]
}

type Among<Value> = { options: readonly (Option & { value: Value })[] }

export function* choose<const Value extends string>(
  question: Omit<Asking<'choice'>, 'options' | 'fallback'> &
    Among<Value> & { fallback?: NoInfer<Value> },
): Procedure<Value> {
  return (yield { kind: 'choice', ...question, options: [...question.options] }) as Value
}

/** Chooses among things rather than strings. */
export function* pick<Item>(
  question: Omit<Asking<'choice'>, 'options' | 'fallback'> & {
    from: readonly Item[]
    option: (item: Item) => Option
    fallback?: NoInfer<Item>
    /** The refusal when there is nothing to choose from. */
    none?: string
  },
): Procedure<Item> {
  const { from, option, fallback, none = 'There is nothing to choose from.', ...prompt } = question
  if (from.length === 0) refuse(none)
  const options = from.map(option)
  const preset = fallback === undefined ? undefined : option(fallback).value
  const value = yield* choose({ ...prompt, options, fallback: preset })
  return from[options.findIndex((each) => each.value === value)] as Item
}

/** The GM can answer with a click on a card or token. The only candidate is the fallback. */
export function pickCharacter<Someone extends { id: string; name: string }>(
  question: Pick<Asking<'choice'>, 'key' | 'label' | 'row' | 'tucked'> & {
    from: readonly Someone[]
    fallback?: NoInfer<Someone>
    hint?: (someone: Someone) => string | undefined
    none?: string
  },
): Procedure<Someone> {
  const { from, fallback, hint, none = 'There is nobody to choose.', ...prompt } = question
  return pick({
    ...prompt,
    from,
    none,
    ofCharacters: true,
    fallback: fallback ?? (from.length === 1 ? from[0] : undefined),
    option: (someone) => ({ value: someone.id, label: someone.name, hint: hint?.(someone) }),
  })
}

export function* toggles<const Value extends string>(
  question: Omit<Asking<'toggles'>, 'options' | 'fallback'> &
    Among<Value> & { fallback?: NoInfer<Value>[] },
): Procedure<Value[]> {
  const { options, fallback = [] } = question
  return (yield { kind: 'toggles', ...question, options: [...options], fallback }) as Value[]
}

/** Any number of them, in the order offered. With nobody to offer, it asks nothing. */
export function* pickCharacters<Someone extends { id: string; name: string }>(
  question: Omit<Asking<'toggles'>, 'options' | 'fallback'> & {
    from: readonly Someone[]
    fallback?: readonly NoInfer<Someone>[]
  },
): Procedure<Someone[]> {
  const { from, fallback = [], ...prompt } = question
  if (from.length === 0) return []
  const ids = yield* toggles({
    ...prompt,
    options: from.map(({ id, name }) => ({ value: id, label: name })),
    fallback: fallback.map(({ id }) => id),
  })
  return from.filter(({ id }) => ids.includes(id))
}

/** A single toggle. */
export function* confirm(
  question: Pick<Asking<'toggles'>, 'key' | 'label' | 'row' | 'tucked'> & { fallback: boolean },
): Procedure<boolean> {
  const { label, fallback, ...prompt } = question
  const options = [{ value: 'yes', label }]
  const chosen = yield* toggles({
    ...prompt,
    label: '',
    options,
    fallback: fallback ? ['yes'] : [],
  })
  return chosen.length > 0
}

export function* askNumber(question: Asking<'number'>): Procedure<number> {
  return (yield { kind: 'number', ...question }) as number
}

export function* askText(question: Asking<'text'>): Procedure<string> {
  return (yield { kind: 'text', ...question }) as string
}

export function* askCell(question: Asking<'cell'>): Procedure<Cell> {
  return (yield { kind: 'cell', ...question }) as Cell
}

/** Advise, never forbid: waits for the GM to overrule, and logs that they did. */
export function* objection(table: Pick<Table, 'log'>, key: string, reason: string): Procedure {
  yield { kind: 'objection', key, label: reason }
  table.log({ kind: 'ruling', text: `Overruled: ${reason}`, audience: 'gm' })
}

export function* say(text: string, tone?: Tone): Procedure {
  yield { kind: 'remark', text, tone }
}

export function* show(remark: Omit<Remark, 'kind'>): Procedure {
  yield { kind: 'remark', ...remark }
}

export function* title(text: string): Procedure {
  yield { kind: 'title', text }
}

/** What is left to spend, kept in view beside Apply. */
export function* sayWhatIsLeft(text: string, left: number): Procedure {
  yield* show({ text, tone: left < 0 ? 'bad' : left > 0 ? 'warn' : 'good', isPinned: true })
}
