import { worded } from '@main/rules/core/field-values'
import { numeral } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { recordsOf } from '../core/records'
import { valueOf, write } from './replay-steps'
import type { Timeline } from './timeline'

const LONGEST_SHOWN = 40

interface Look {
  name: string
  /** What the GM can read off them, by label. */
  values: Map<string, string>
  conditions: string[]
}

function lookAt(table: CampaignTable, id: string): Look | undefined {
  const character = table.find(id)
  if (!character) return undefined
  const { gauges, conditions } = table.ruleset.views.standing(table, character)
  const fields = table.ruleset
    .fields(table)
    .filter((field) => field.appliesTo?.(character) ?? true)
    .filter(
      ({ key, label }) => !gauges.some((gauge) => gauge.field === key || gauge.label === label),
    )
  const values = new Map([
    ...gauges.map(({ label, value }) => [label, numeral(value)] as const),
    ...fields.map((field) => [field.label, worded(field, field.read(character))] as const),
  ])
  return { name: character.name, values, conditions }
}

function changesBetween(before: Look, after: Look): string[] {
  const values = [...after.values].flatMap(([label, is]) => {
    const was = before.values.get(label) ?? ''
    if (was === is) return []
    const isLong = was.length + is.length > LONGEST_SHOWN
    return isLong ? `${label} changed` : `${label} from ${was || 'none'} to ${is || 'none'}`
  })
  const only = (one: Look, other: Look): string[] =>
    one.conditions.filter((condition) => !other.conditions.includes(condition))
  return [
    ...values,
    ...only(after, before).map((condition) => `now ${condition}`),
    ...only(before, after).map((condition) => `no longer ${condition}`),
  ]
}

function differenceBetween(before?: Look, after?: Look): string[] {
  if (!before) return after ? [`${after.name} is in the campaign after all.`] : []
  if (!after) return [`${before.name} is no longer in the campaign.`]
  const changes = changesBetween(before, after)
  return changes.length > 0 ? [`${after.name}: ${changes.join(', ')}.`] : []
}

/** Brings the present to where the timeline has ended, and says what the GM would notice. */
export function applyDifferences(table: CampaignTable, { differences }: Timeline): string[] {
  const { characters, fight } = recordsOf(table.ruleset)
  const ids = differences.filter(({ kind }) => kind === characters.kind).map(({ id }) => id)
  const before = ids.map((id) => lookAt(table, id))
  for (const { kind, id, record } of differences) write(table, kind, id, valueOf(record))
  const changesFight = differences.some(({ kind }) => kind === fight.kind)
  return [
    ...ids.flatMap((id, index) => differenceBetween(before[index], lookAt(table, id))),
    ...(changesFight ? ['Turns and actions spent change to match.'] : []),
  ]
}
