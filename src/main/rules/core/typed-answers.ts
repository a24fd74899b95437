/** Nothing typed on the command bar is ignored without a word. */
import type { Answers } from '@shared/calls'
import { objection } from './ask'
import type { Procedure } from './procedure'
import type { Table } from './table'

/** Holds "cr:cr 30" for each answer that was typed: its key, and the words. */
const TYPED = 'typed'

/** Marks answers as typed, with the words for each key, where the action might not ask for them. */
export function typedAs(words: Record<string, string | undefined>): Answers {
  const marks = Object.entries(words).flatMap(([key, text]) => (text ? `${key}:${text}` : []))
  return marks.length > 0 ? { [TYPED]: marks } : {}
}

/** Runs an action, and objects at its end to any marked answer that it never asked for. */
export function* heeding<Result>(
  table: Pick<Table, 'log'>,
  { [TYPED]: marks }: Answers,
  procedure: Procedure<Result>,
): Procedure<Result> {
  if (!Array.isArray(marks)) return yield* procedure
  const asked = new Set<string>()
  let next = procedure.next()
  for (; !next.done; next = procedure.next(yield next.value)) {
    if ('key' in next.value) asked.add(next.value.key)
  }
  for (const [key = '', ...words] of marks.map((mark) => mark.split(':'))) {
    const reason = `“${words.join(':')}” has no bearing on this, and would be left out.`
    if (!asked.has(key)) yield* objection(table, `unasked-${key}`, reason)
  }
  return next.value
}
