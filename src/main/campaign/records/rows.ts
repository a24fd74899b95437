import { textsAt } from '@main/rules/core/paths'
import type { RecordRow } from '@shared/contract/records'
import { replaceLinks } from '@shared/markdown/references'
import { matcher, wordPieces } from '@shared/search'
import { inNaturalOrder } from '@shared/words'
import type { Found } from '../core/draft'
import { nounOf, searchedPaths, titleOf } from '../core/record-index'

const EXCERPT_WORDS = 16

/** A few words of a long text, from just before the first that was sought. */
export function excerpt(markdown: string, query = ''): string {
  const words = replaceLinks(markdown, (_name, shown) => shown)
    .replace(/!\[.*?\]\(.*?\)|\[!\w+\]|[#*_>|%`]/g, ' ')
    .split(/\s+/)
    .filter(Boolean)
  const first = words.findIndex(matcher(wordPieces(query)[0]?.join('-') ?? ''))
  const start = first < EXCERPT_WORDS / 2 ? 0 : first - 3
  return `${start > 0 ? '…' : ''}${words.slice(start, start + EXCERPT_WORDS).join(' ')}`
}

/** One with no title goes by its first words. One with no words is only a part of another. */
export function rowOf({ of, id, value }: Found): RecordRow | undefined {
  const title = titleOf(of, value) ?? excerpt(textsAt(value, searchedPaths(of)).join(' '))
  return title ? { kind: of.kind, id, noun: nounOf(of, value), title } : undefined
}

export function byTitle<Row extends { title: string }>(rows: Row[]): Row[] {
  return rows.toSorted((a, b) => inNaturalOrder(a.title, b.title))
}
