import type { CampaignTable } from '@main/campaign/core/campaign-table'
import type { PrintChoice, PrintOrder } from '@shared/contract/paper'
import type { PrintContent } from '@shared/print/printouts'

interface Composition {
  /** Players may see this, in the file's name and its metadata. */
  title: string
  matter: PrintContent
  isLandscape?: boolean
}

/** One kind of thing that can be printed. */
export interface Printable {
  choices(table: CampaignTable, near?: string): PrintChoice[]
  compose(table: CampaignTable, order: PrintOrder): Composition
}

/** Each item so many times over, its copies together. */
export const repeated = <Item>(items: Item[], copies: number): Item[] =>
  items.flatMap((item) => Array.from({ length: copies }, () => item))

/** The name of the only one, or else what they all are. */
export const titleOf = ([only, ...others]: string[], several: string): string =>
  only && others.length === 0 ? only : several
