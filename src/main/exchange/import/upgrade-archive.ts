import { THE_ONE } from '@main/campaign/core/draft'
import { gameFile, rulesetWith } from '@main/campaign/core/game'
import { kindsFor } from '@main/campaign/features'
import type { Archive } from '@main/formats/archive/read'
import type { Ruleset } from '@main/rules/core/ruleset'
import { isNewer, isOlder } from '@main/storage/upgrade'
import { refuse } from '@shared/refusal'

export const rulesetOf = ({ ruleset, records }: Archive): Ruleset =>
  rulesetWith(ruleset, records[gameFile.kind]?.[THE_ONE])

/** An archive passes through the same upgrades as a campaign file. */
export function upgradedArchive(archive: Archive, ruleset = rulesetOf(archive)): Archive {
  const { format } = kindsFor(ruleset)
  if (isNewer(archive.versions, format))
    refuse('It was made by a newer Bothy. Update Bothy to open it.')
  if (!isOlder(archive.versions, format)) return archive

  const old = Object.entries(archive.records).flatMap(([kind, byId]) =>
    Object.entries(byId).map(([id, record]) => ({ kind, id, data: JSON.stringify(record) })),
  )
  const upgrader = format.upgraderFrom(archive.versions, old)
  const byKind = Map.groupBy(old.flatMap(upgrader.record), ({ kind }) => kind)
  const records = [...byKind].map(([kind, some]) => [
    kind,
    Object.fromEntries(some.map(({ id, data }) => [id, JSON.parse(data)])),
  ])
  return {
    ...archive,
    versions: format.versions,
    records: Object.fromEntries(records),
    log: archive.log.map(({ id, ...entry }) => ({ id, ...upgrader.entry(entry) })),
  }
}
