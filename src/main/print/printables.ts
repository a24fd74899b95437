import { wordedFor } from '@main/campaign/audience/words'
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import type { PrintKind, PrintOrder } from '@shared/contract/paper'
import type { Printout } from '@shared/print/printouts'
import { refuse } from '@shared/refusal'
import { briefing } from './briefing'
import { calendar } from './calendar'
import { cards } from './cards'
import { handoutPages } from './handouts'
import { maps } from './maps'
import type { Printable } from './printable'
import { reference } from './reference'
import { sheets } from './sheets'
import { tokens } from './tokens'
import { travel } from './travel'

export const PRINTABLES: Record<PrintKind, Printable> = {
  handouts: handoutPages,
  cards,
  sheets,
  travel,
  calendar,
  reference,
  maps,
  tokens,
  briefing,
}

const MOST_PIECES = 1000

export function printoutOf(table: CampaignTable, order: PrintOrder): Printout {
  const { kind, ids, copies, paper, savesInk } = order
  if (ids.length === 0) refuse('Tick something to print.')
  if (ids.length * copies > MOST_PIECES) {
    refuse(`That is ${ids.length * copies} pieces. Print up to ${MOST_PIECES} at a time.`)
  }
  // The draft is thrown away. No stance or penalty of a fight under way belongs on paper.
  table.fight = null
  const worded = wordedFor(order.audience, PRINTABLES[kind].compose(table, order))
  return { paper, savesInk, isLandscape: false, ...worded }
}
