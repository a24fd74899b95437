import { textsAt } from '@main/rules/core/paths'
import type { Kind } from '@main/rules/core/records'
import type { Finder } from '@main/storage/search'
import type { RecordRow } from '@shared/contract/records'
import { matcher } from '@shared/search'
import type { CampaignTable } from '../core/campaign-table'
import type { Found } from '../core/draft'
import { builtInsOf } from '../core/links'
import { searchedPaths, titleOf } from '../core/record-index'
import { excerpt, rowOf } from './rows'

/** Finding a hit's excerpt is most of its cost, and few hits are shown. */
export type RecordHit = RecordRow & { detail(): string }

function hitOf(found: Found, query: string): RecordHit[] {
  const { of, value } = found
  const row = rowOf(found)
  if (!row) return []
  const isSought = matcher(query)
  const heading = isSought(row.title) ? undefined : textsAt(value, of.headings).find(isSought)
  if (heading) return [{ ...row, title: heading, detail: () => row.title }]
  const detail = (): string => {
    const texts = of.title ? textsAt(value, searchedPaths({ ...of, title: undefined })) : []
    return excerpt(texts.find(isSought) ?? texts.join(' '), query)
  }
  return [{ ...row, detail }]
}

/** The records of one kind that have the words, with the built-ins that none stands in for. */
export function searchKind(
  table: CampaignTable,
  of: Kind,
  query: string,
  most: number,
  find: Finder,
): RecordHit[] {
  if (searchedPaths(of).length === 0) return []
  const own = find(of.kind, most).flatMap((id) => table.records.at({ kind: of.kind, id }) ?? [])
  const isSought = matcher(query)
  const named = (found: Found): string => `${rowOf(found)?.noun} ${titleOf(of, found.value)}`
  const builtIn = builtInsOf(of).filter(
    (found) =>
      isSought(textsAt(found.value, [of.title ?? [], of.words ?? []].flat()).join(' ')) &&
      !own.some((each) => named(each) === named(found)),
  )
  return [...own, ...builtIn].flatMap((found) => hitOf(found, query))
}
