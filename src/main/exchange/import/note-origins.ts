/** Which page each file of a vault is, and how the two stood when they last agreed. */
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import { sources } from '@main/campaign/pages/sources'
import type { Source } from '@main/campaign/pages/sources'
import { hashOf } from '@main/formats/notes/manifest'
import type { ReadNote, ReadNotes } from '@main/formats/notes/markdown-notes'

export type Origin = Omit<Source, 'id' | 'vault'>

/**
 * A vault that has been moved, copied or zipped is known by its files: most have the same paths,
 * and at least one the same text. Two folders that each have a "Session 1" are not enough.
 */
function formerSelf(vaults: Source[][], files: ReadNote[]): Source[] {
  const byPath = new Map(files.map((file) => [file.path, file]))
  const likeness = (vault: Source[]): number => {
    const shared = vault.filter(({ path }) => byPath.has(path))
    const same = shared.filter(({ path, fileHash }) => byPath.get(path)?.fileHash === fileHash)
    return shared.length * 2 > Math.min(vault.length, files.length) ? same.length : 0
  }
  const [best] = vaults
    .map((vault) => ({ vault, likeness: likeness(vault) }))
    .reverse()
    .sort((a, b) => b.likeness - a.likeness)
  return best?.likeness ? best.vault : []
}

export function originsOf(table: CampaignTable, read: ReadNotes): Map<ReadNote, Origin> {
  const origins = new Map<ReadNote, Origin>()
  if (read.location === undefined) return origins
  const all = table.records.all(sources)
  const byId = new Map(all.map((source) => [source.id, source]))
  const vaults = Map.groupBy(all, ({ vault }) => vault)
  const earlier = vaults.get(hashOf(read.location)) ?? formerSelf([...vaults.values()], read.notes)
  const byPath = new Map(earlier.map((source) => [source.path, source]))

  const exported = new Map(
    Object.entries(read.manifest)
      .filter(([, { page }]) => table.records.at(page))
      .map(([path, entry]) => [
        path,
        { ...entry, path, exportHash: hashOf(entry.fileHash, entry.pageHash) },
      ]),
  )
  const originAt = (path: string): Origin | undefined => {
    const source = byId.get(sourceId(read, path)) ?? byPath.get(path)
    const entry = exported.get(path)
    return entry && entry.exportHash !== source?.exportHash ? entry : source
  }

  // A file that was moved keeps its title, and one that was renamed keeps its text.
  const paths = new Set(read.notes.map(({ path }) => path))
  const gone = [...new Set([...byPath.keys(), ...exported.keys()])]
    .filter((path) => read.isWhole && !paths.has(path))
    .flatMap((path) => originAt(path) ?? [])
  const goneBy = new Map(
    gone.flatMap(
      (origin) =>
        [
          [origin.title, origin],
          [origin.fileHash, origin],
        ] as const,
    ),
  )
  const claimed = new Set<Origin>()
  for (const file of read.notes) {
    const origin = originAt(file.path) ?? goneBy.get(file.ownTitle) ?? goneBy.get(file.fileHash)
    if (!origin || claimed.has(origin)) continue
    claimed.add(origin)
    origins.set(file, origin)
  }
  return origins
}

/** The same whether the file is imported alone, or with any folder that it is in. */
export const sourceId = ({ location }: ReadNotes, path: string): string =>
  hashOf(`${location}/${path}`.replaceAll('\\', '/'))
