import { z } from 'zod'
import { personSchema } from '@shared/people'
import { refuse } from '@shared/refusal'
import { bestiary } from '../characters/bestiary'
import type { CampaignTable } from '../core/campaign-table'
import { namesakes, refTo } from '../core/links'
import { sampleFile, samplePage } from '../core/samples'
import { addPerson } from './invent'
import { giveStatsOf, KINDS_OF_PLACE, putPerson } from './placing'

const sampleSchema = personSchema.omit({ metAt: true, hasStats: true }).extend({
  name: z.string(),
  icon: z.string().default('cowled'),
  page: samplePage,
  /** By name, as is the bestiary entry whose numbers they have. */
  at: z.string().optional(),
  stats: z.string().optional(),
  isFoe: z.boolean().default(false),
  /** Where they are, before play began. */
  isMet: z.boolean().default(false),
})

export function addSample(table: CampaignTable): void {
  for (const sample of sampleFile(table.ruleset, 'people', z.array(sampleSchema)) ?? []) {
    const { name, icon, page, at, stats, isFoe, isMet, ...person } = sample
    const place = at && namesakes(table, at).find(({ of }) => KINDS_OF_PLACE.includes(of.kind))
    const where = at ? refTo(place || refuse(`The sample has no ${at}.`)) : null
    const metAt = isMet ? where : null
    const who = addPerson(table, name, { ...person, hasStats: stats !== undefined, metAt })
    Object.assign(who, { icon, notes: page, isMet, role: isFoe ? 'foe' : 'bystander' })
    const creature = stats && bestiary(table).find((each) => each.name === stats)
    if (stats) giveStatsOf(table, who, (creature || refuse(`The bestiary has no ${stats}.`)).id)
    putPerson(table, who, where)
  }
}
