/** Applies to the present the difference between what an action did and what it ought to have. */
import { isDeepStrictEqual as isSame } from 'node:util'
import type { Character } from '@main/rules/core/character'
import type { Single } from '@main/rules/core/records'
import type { Fight } from '@main/rules/core/table'
import type { Change, StoredRecord } from '@main/storage/records'
import type { CampaignTable } from '../../core/campaign-table'
import { recordsOf } from '../../core/records'
import { carried } from './carry'
import type { Versions } from './carry'
import { characterDifference } from './difference'

export interface Mending {
  /** What will be different, in the GM's words. */
  differences: string[]
  /** What could not be carried over. */
  warnings: string[]
}

/** A record that was never stored is its defaults, if it has them. */
const valueOf = ({ schema }: Single, stored?: StoredRecord | null): unknown =>
  schema.safeParse(stored ? JSON.parse(stored.data) : {}).data

function setNumber(within: unknown, [key = '', ...rest]: PropertyKey[], value: number): void {
  const holder = within as Record<PropertyKey, unknown>
  if (rest.length > 0) setNumber(holder[key], rest, value)
  else if (typeof holder[key] === 'number') holder[key] = value
}

/** A number that the difference takes past its limit, such as wounds since healed, stops there. */
function withinLimits({ schema }: Single, value: unknown): { value: unknown; fits: boolean } {
  if (value === undefined) return { value, fits: true }
  const copy = structuredClone(value)
  for (const issue of schema.safeParse(copy).error?.issues ?? []) {
    if (issue.code === 'too_small') setNumber(copy, issue.path, Number(issue.minimum))
    if (issue.code === 'too_big') setNumber(copy, issue.path, Number(issue.maximum))
  }
  return { value: copy, fits: schema.safeParse(copy).success }
}

/** Actions spent in a round that is over have nothing to be given back to. */
function hasRoundPassed({ was, now }: Versions): boolean {
  const [then, present] = [was, now].map((fight) => (fight as { current: Fight | null }).current)
  return then?.id !== present?.id || then?.round !== present?.round
}

function mendRecord(table: CampaignTable, of: Single, id: string, versions: Versions): Mending {
  const { characters, fight } = recordsOf(table.ruleset)
  const { was, ought, now } = versions
  const name = of === characters ? ((now ?? was ?? ought) as Character).name : `The ${of.noun}`
  const leftAlone = (why: string): Mending => ({ differences: [], warnings: [why] })
  if (of === fight && hasRoundPassed(versions)) {
    return leftAlone('That round is over, so turns and actions spent stay as they are.')
  }
  if (was && ought && !now) return leftAlone(`${name} has gone since, so cannot be changed.`)

  const merged = carried(versions)
  const { value, fits } = withinLimits(of, merged.value)
  if (!fits) return leftAlone(`${name} has changed too much since, and must be put right by hand.`)

  const write = (): void => table.records.write(of, id, value)
  const warnings =
    merged.clashed || !isSame(value, merged.value)
      ? [
          `${name} has changed since, so only part of the difference is carried over. Check the rest by hand.`,
        ]
      : []
  if (of !== characters) {
    write()
    const isNews = of === fight && !isSame(value, now)
    return { differences: isNews ? ['Turns and actions spent change to match.'] : [], warnings }
  }
  const { text, changesWhoIsDown } = characterDifference(table, id, write)
  if (changesWhoIsDown && !isSame(was, now)) {
    warnings.push(`What ${name} has done and suffered since still stands.`)
  }
  return { differences: text ? [`${name}: ${text}.`] : [], warnings }
}

export function mend(table: CampaignTable, did: Change[], should: Change[]): Mending {
  const touched = Map.groupBy([...did, ...should], ({ kind, id }) => `${kind} ${id}`)
  const mendings = [...touched.values()].flatMap((pair) => {
    const [first] = pair
    const of = table.drafts.registry.kinds.find(({ kind }) => kind === first?.kind)
    if (!first || !of) return []
    const leftBy = (changes: Change[]): unknown => {
      const change = pair.find((each) => changes.includes(each))
      return valueOf(of, change ? change.after : first.before)
    }
    const [was, ought] = [leftBy(did), leftBy(should)]
    const now = valueOf(of, table.store.records.one(of.kind, first.id))
    return isSame(was, ought) ? [] : mendRecord(table, of, first.id, { was, ought, now })
  })
  return {
    differences: mendings.flatMap(({ differences }) => differences),
    warnings: mendings.flatMap(({ warnings }) => warnings),
  }
}
