import { worded } from '@main/rules/core/fields'
import { isDown } from '@main/rules/core/incapacity'
import { numeral } from '@shared/words'
import type { CampaignTable } from '../../core/campaign-table'

const LONGEST_SHOWN = 40

interface Look {
  isDown: boolean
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
  return { isDown: isDown(table, character), values, conditions }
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

/** Makes a change to a character, and says what the GM would notice of it. */
export function characterDifference(
  table: CampaignTable,
  id: string,
  change: () => void,
): { text: string; changesWhoIsDown: boolean } {
  const before = lookAt(table, id)
  change()
  const after = lookAt(table, id)
  const text =
    before && after ? changesBetween(before, after).join(', ') : after ? 'added' : 'removed'
  return { text, changesWhoIsDown: Boolean(before && after && before.isDown !== after.isDown) }
}
