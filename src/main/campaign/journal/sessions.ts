import { z } from 'zod'
import { collection } from '@main/rules/core/records'
import { party } from '@main/rules/core/table'
import type { SessionRow } from '@shared/contract/journal'
import type { RecapLine } from '@shared/journal'
import { numeral } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'

const sessionSchema = z.object({
  id: z.string(),
  number: z.int().min(1),
  title: z.string().default(''),
  /** The players' characters who were there. */
  present: z.array(z.object({ name: z.string(), player: z.string() })).default([]),
  /** The ids of those set away because their players were not, to be brought back afterwards. */
  absent: z.array(z.string()).default([]),
  /** How the party stood when it ended. */
  standing: z.array(z.object({ label: z.string(), text: z.string() })).default([]),
})

export type Session = z.output<typeof sessionSchema>

export const sessions = collection<Session>({
  kind: 'session',
  noun: 'session',
  schema: sessionSchema,
  words: ['title'],
  refs: [{ at: 'absent.*', to: 'character', onDelete: 'drop' }],
})

export const headingOf = ({ number, title }: Session): string =>
  title ? `Session ${number}: ${title}` : `Session ${number}`

export const attendanceOf = ({ present }: Session): string[] =>
  present.map(({ name, player }) => (player ? `${name} (${player})` : name))

export const sessionRow = (session: Session): SessionRow => ({
  id: session.id,
  number: session.number,
  title: session.title,
  heading: headingOf(session),
  present: attendanceOf(session),
})

/** Their gauges, and whatever else their party card says of them. */
export const standingNow = (table: CampaignTable): RecapLine[] =>
  party(table).map((member) => {
    const { gauges, conditions } = table.ruleset.views.standing(table, member)
    const others = table.ruleset.views
      .card(table, member)
      .blocks.flatMap((block) => (block.kind === 'stats' ? block.stats : []))
      .filter(({ label }) => !gauges.some((gauge) => gauge.label === label))
    const parts = [
      ...gauges.map(({ label, value, max }) => `${label} ${numeral(value)}/${max}`),
      ...others.map(({ label, text }) => `${label} ${text}`),
      ...conditions,
      ...(member.presence === 'present' ? [] : [member.presence]),
    ]
    return { label: member.name, text: parts.join(', ') }
  })
