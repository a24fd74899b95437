import { statSync } from 'node:fs'
import { basename } from 'node:path'
import type { Database } from 'better-sqlite3'
import { FileTrouble } from './trouble'

const identityOf = (path: string): string | undefined => {
  const found = statSync(path, { throwIfNoEntry: false, bigint: true })
  return found && `${found.dev}:${found.ino}`
}

/**
 * Notes which file is open. The function returned tells whether something else, usually a sync
 * tool, has since taken it away, put another in its place or written over it.
 */
export function keepAnEyeOn(db: Database, path: string): () => FileTrouble | undefined {
  const name = basename(path)
  const dataVersion = db.prepare('PRAGMA data_version').pluck()
  const [identity, version] = [identityOf(path), dataVersion.get()]
  return () => {
    const found = identityOf(path)
    if (!found) return new FileTrouble(`${name} has been moved or deleted.`, 'put back')
    if (found !== identity) {
      return new FileTrouble(`${name} has been replaced by another version.`, 'choose version')
    }
    if (dataVersion.get() !== version) {
      return new FileTrouble(`${name} has been changed by another program.`, 'reload')
    }
  }
}
