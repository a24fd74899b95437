/** Making a campaign equal to an archive. */
import { rmSync } from 'node:fs'
import type { Archive } from '@main/formats/archive/read'
import { tried } from '@main/formats/core/faults'
import { storePictures } from '@main/formats/pictures/picture-set'
import { isObject } from '@main/formats/core/json'
import { quoted } from '@main/formats/core/text'
import type { Collection, Identified, Single } from '@main/rules/core/records'
import { ROLES } from '@shared/characters'
import { refuse } from '@shared/refusal'
import { count, listed } from '@shared/words'
import type { Campaign } from '@main/campaign/campaign'
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import { THE_ONE } from '@main/campaign/core/draft'
import { title } from '@main/campaign/core/records'
import { kindsFor } from '@main/campaign/features'
import { createCampaign } from '@main/campaign/open'
import type { Staged } from './staging'
import { rulesetOf, upgradedArchive } from './upgrade-archive'

/** What the GM calls a record. Those with no name, such as a patch of walls, are parts of others. */
const nameIn = (record: unknown): string | undefined =>
  isObject(record)
    ? [record.name, record.title].find((name) => typeof name === 'string')
    : undefined

export function checkedRecords<Value>(
  of: Single<Value>,
  archive: Archive,
  whole = 'archive',
): Map<string, Value> {
  const checked = Object.entries(archive.records[of.kind] ?? {}).map(([id, given]) => {
    const called = `The ${whole}’s ${of.noun} ${quoted(nameIn(given) ?? id)}`
    const { value: data, fault } = tried(of.schema, given)
    if (fault !== undefined) refuse(`${called} cannot be read (${fault}).`)
    if (id !== THE_ONE && (data as Identified).id !== id)
      refuse(`${called} has another id inside it.`)
    return [id, data] as const
  })
  return new Map(checked)
}

const nameOf = (archive: Archive): string =>
  (checkedRecords(title, archive).get(THE_ONE) ?? title.schema.parse({})).name

function replaceAll(
  { records, store }: CampaignTable,
  of: Single,
  values: Map<string, unknown>,
): void {
  for (const id of new Set([...store.records.all(of.kind).map(({ id }) => id), ...values.keys()])) {
    const record = values.get(id)
    if (id === THE_ONE) {
      const value = records.the(of) as object
      for (const key of Object.keys(value)) Reflect.deleteProperty(value, key)
      Object.assign(value, record ?? of.schema.parse({}))
    } else if (record) records.put(of as Collection, record as Identified)
    else records.remove(of as Collection, id)
  }
}

/** Nobody is in it, nothing has happened, and there is nothing to undo. */
export const isUntouched = (table: CampaignTable): boolean =>
  table.characters(...ROLES).length === 0 &&
  table.store.log.latest(1).length === 0 &&
  table.store.history.label(table.store.history.head) === null

export function stageRestoring(table: CampaignTable, archive: Archive): Staged {
  // The archive's copy of a game file comes with it, and its records are read by that.
  const { kinds } = kindsFor(rulesetOf(archive))
  const unknown = Object.keys(archive.records).find((kind) => !kinds.some((of) => of.kind === kind))
  if (unknown)
    refuse(`The archive holds records of a kind that this Bothy does not know: ${quoted(unknown)}.`)
  const all = kinds.map((of) => ({ of, records: checkedRecords<unknown>(of, archive) }))
  for (const { of, records } of all) replaceAll(table, of, records)

  const { store } = table
  const counts = all.flatMap(({ of, records }) =>
    records.has(THE_ONE) || ![...records.values()].some(nameIn) ? [] : count(records.size, of.noun),
  )
  return {
    kind: 'campaign',
    summary: `the campaign “${nameOf(archive)}”`,
    facts: [
      ['Holds', listed(counts) || 'Nothing yet'],
      ['Log', count(archive.log.length, 'entry', 'entries')],
      ['Pictures', String(archive.pictures.size)],
    ],
    finish: () => storePictures(store, archive.pictures),
    afterCommit: () => store.log.restore(archive.log, store.history.head),
  }
}

/** In a new file, which is not left behind if the archive is refused. */
export function restoreAsNew(given: Archive, pathFor: (name: string) => string): Campaign {
  const archive = upgradedArchive(given)
  const name = nameOf(archive)
  const campaign = createCampaign(pathFor(name), { ruleset: rulesetOf(archive), name })
  const { dispatcher } = campaign
  try {
    dispatcher.store.transaction(() => {
      const table = dispatcher.draft()
      const { finish, afterCommit } = stageRestoring(table, archive)
      finish?.()
      dispatcher.commitAsItStands(table)
      afterCommit?.()
      dispatcher.store.history.forget()
    })
    return campaign
  } catch (error) {
    campaign.close()
    rmSync(dispatcher.store.path)
    throw error
  }
}
