/** SQLite's rollback journal: https://www.sqlite.org/fileformat.html#the_rollback_journal */
import * as fs from 'node:fs'

const MAGIC = 0xd9d505f9_20a163d7n
const HEADER_BYTES = 28

/** Each page as it was before the write, and where it belongs. */
function* savedPages(journal: Buffer): Generator<{ page: Buffer; offset: number }> {
  const [sectorBytes, pageBytes] = [journal.readUInt32BE(20), journal.readUInt32BE(24)]
  let at = 0
  while (at + HEADER_BYTES <= journal.length && journal.readBigUInt64BE(at) === MAGIC) {
    const count = journal.readUInt32BE(at + 8)
    at += sectorBytes
    for (let read = 0; read < count; read++, at += pageBytes + 8) {
      const offset = (journal.readUInt32BE(at) - 1) * pageBytes
      yield { page: journal.subarray(at + 4, at + 4 + pageBytes), offset }
    }
    at = Math.ceil(at / sectorBytes) * sectorBytes
  }
}

/**
 * Rolls back our own failed write where SQLite cannot. It rewrites every saved page, and so stops
 * at the very one that the disk refused. This rewrites only those that did change.
 */
export function rollBackChangedPages(path: string): void {
  const journalPath = `${fs.realpathSync(path)}-journal`
  const journal = fs.readFileSync(journalPath)
  if (journal.readBigUInt64BE(0) !== MAGIC) return
  const file = fs.openSync(path, 'r+')
  try {
    fs.ftruncateSync(file, journal.readUInt32BE(16) * journal.readUInt32BE(24))
    for (const { page, offset } of savedPages(journal)) {
      const present = Buffer.alloc(page.length)
      const isAsItWas = (): boolean =>
        fs.readSync(file, present, 0, page.length, offset) === page.length && present.equals(page)
      if (!isAsItWas()) fs.writeSync(file, page, 0, page.length, offset)
      if (!isAsItWas()) return
    }
    fs.fsyncSync(file)
  } finally {
    fs.closeSync(file)
  }
  fs.rmSync(journalPath)
}
