import { z } from 'zod'
import { collection } from '@main/rules/core/records'
import { toSeconds } from '@main/rules/core/to-seconds'
import { handoutParts } from '@shared/contract/paper'
import { STYLE_NAMES } from '@shared/print/handouts'
import type { HandoutParts } from '@shared/print/handouts'
import { ref } from '@shared/ref'
import type { CampaignTable } from '../core/campaign-table'

const handoutSchema = handoutParts.extend({
  id: z.string(),
  /** When the players first had it, on the campaign clock. */
  givenAt: z.int().nullable(),
})

export type Handout = z.output<typeof handoutSchema>

export const handouts = collection<Handout>({
  kind: 'handout',
  noun: 'handout',
  schema: handoutSchema,
  upgrades: [(v1: { givenAt: number | null }) => toSeconds(v1, 'givenAt')],
  title: 'title',
  prose: ['text'],
  prepared: (handout) => ({ ...handout, givenAt: null }),
})

const BLANK: HandoutParts = {
  title: 'Untitled',
  showsTitle: true,
  text: '',
  style: 'plain',
  size: 'half',
  emblem: '',
}

export const addHandout = (table: CampaignTable, parts: Partial<HandoutParts>): Handout =>
  table.records.put(handouts, { ...BLANK, ...parts, id: table.newId(), givenAt: null })

/** Notes in the log that the players have it, in words that they may read. */
export function giveHandout(table: CampaignTable, handout: Handout): void {
  const { title, showsTitle, style } = handout
  const what = showsTitle ? title : STYLE_NAMES[style]
  handout.givenAt ??= table.now
  table.label = `Give “${title}”`
  table.log({
    kind: 'handout',
    audience: 'everyone',
    text: `The players are given a ${STYLE_NAMES[style]}${showsTitle ? `: “${title}”` : ''}.`,
    detail: showsTitle ? undefined : title,
    tallies: [{ verb: 'given', what, amount: 1, ref: ref(handouts.kind, handout.id) }],
  })
}
