/** Writes the pages into a folder, which may be a vault that the GM has been writing in. */
import { existsSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import { sources } from '@main/campaign/pages/sources'
import { folderBundle } from '@main/formats/core/bundle'
import { decode } from '@main/formats/core/decode'
import { causeOf, writeWhole } from '@main/formats/core/files'
import { fileHashOf, MANIFEST_PATH, readManifest } from '@main/formats/notes/manifest'
import type { Manifest } from '@main/formats/notes/manifest'
import { refusalOf, refuse } from '@shared/refusal'
import { count } from '@shared/words'
import { noCheckpoint } from '../checkpoint'
import { vaultFiles } from './vault-files'

function write(path: string, content: string | Uint8Array): void {
  try {
    mkdirSync(dirname(path), { recursive: true })
  } catch (error) {
    refuse(`Could not write ${path}: ${causeOf(error)}.`)
  }
  writeWhole(path, content)
}

/** Undefined if there is no such file. */
const hashAt = (path: string): string | undefined =>
  statSync(path, { throwIfNoEntry: false })?.isFile()
    ? fileHashOf(decode(readFileSync(path)) ?? '')
    : undefined

/** Refuses, before anything is written, if that would lose words that are only in the folder. */
export async function exportVault(
  table: CampaignTable,
  folder: string,
  checkpoint = noCheckpoint,
): Promise<number> {
  const files = await vaultFiles(table, checkpoint)
  if (files.length === 0) refuse('There are no pages to export.')
  if (existsSync(folder) && !statSync(folder).isDirectory())
    refuse(`${folder} is a file, not a folder.`)
  const bundle = existsSync(folder) ? folderBundle(folder) : undefined
  const ownEntries = Object.entries(bundle ? readManifest(bundle) : {})
  const exported = new Map(ownEntries.filter(([, { page }]) => table.records.at(page)))
  const imported = new Map(table.records.all(sources).map((source) => [source.fileHash, source]))

  const standing = files.map((file) => ({ ...file, found: hashAt(join(folder, file.path)) }))
  const [unseen, ...others] = standing.filter(
    ({ path, text, found }) =>
      found &&
      !imported.has(found) &&
      ![fileHashOf(text), exported.get(path)?.fileHash].includes(found),
  )
  if (unseen) {
    const which =
      others.length > 0
        ? `${unseen.path} and ${count(others.length, 'other file')} have`
        : `${unseen.path} has`
    refuse(
      `${which} changes that are not in the campaign. Import the folder first, or export to another.`,
    )
  }

  const manifest: Manifest = {}
  const keep = (entries: Manifest): void =>
    write(join(folder, MANIFEST_PATH), JSON.stringify(entries, null, 1))
  try {
    for (const [
      done,
      { path, text, page, title, pageHash, pictures, found },
    ] of standing.entries()) {
      await checkpoint('Saving the files', done / files.length)
      // A file that neither side has changed stays as the GM wrote it.
      const source = found ? imported.get(found) : undefined
      const stays =
        found === fileHashOf(text) || (source?.pageHash === pageHash && source.title === title)
      if (!stays) write(join(folder, path), text)
      manifest[path] = {
        page,
        title,
        pageHash,
        fileHash: stays && found ? found : fileHashOf(text),
      }
      for (const [hash, name] of stays && source ? [] : pictures) {
        if (!existsSync(join(folder, name)))
          write(join(folder, name), table.store.pictures.bytes(hash))
      }
    }
  } catch (error) {
    // Or the files written so far would be taken for the GM's own changes.
    if (Object.keys(manifest).length > 0)
      refusalOf(() => keep({ ...Object.fromEntries(exported), ...manifest }))
    throw error
  }
  // What an earlier export wrote for a page that has since been renamed or moved.
  const listed = new Set(bundle?.paths())
  const written = new Set(files.map(({ path }) => path.toLowerCase()))
  for (const [path, { fileHash }] of exported) {
    const isStale = listed.has(path) && !written.has(path.toLowerCase())
    if (isStale && hashAt(join(folder, path)) === fileHash) rmSync(join(folder, path))
  }
  keep(manifest)
  return files.length
}
