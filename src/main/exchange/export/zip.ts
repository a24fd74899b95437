import { Zip, ZipDeflate, ZipPassThrough } from 'fflate'
import { checkSize, LIMITS } from '@main/formats/core/limits'
import type { Store } from '@main/storage/store'
import type { Checkpoint } from '../checkpoint'

const SLICE_BYTES = 1 << 20

export type ZipFile = [path: string, read: () => Uint8Array]

/** The file also keeps pictures that only Undo could bring back. */
export function picturesUsedIn(text: string, store: Store): string[] {
  const named = new Set(text.match(/\b[0-9a-f]{64}\b/g))
  return store.pictures
    .hashes()
    .filter((hash) => named.has(hash))
    .sort()
}

export const pictureFileOf = (hash: string, store: Store): string =>
  `pictures/${hash}.${store.pictures.info(hash)?.type.replace('image/', '')}`

export async function zipped(files: ZipFile[], checkpoint: Checkpoint): Promise<Uint8Array> {
  const chunks: Uint8Array[] = []
  const zip = new Zip((error, chunk) => {
    if (error) throw error
    chunks.push(chunk)
  })
  let total = 0
  for (const [done, [path, read]] of files.entries()) {
    const bytes = read()
    checkSize('The zip', (total += bytes.length), LIMITS.bundleBytes)
    // Pictures are compressed already.
    const entry = path.startsWith('pictures/') ? new ZipPassThrough(path) : new ZipDeflate(path)
    zip.add(entry)
    // Even an empty file needs its last slice, or the zip is never finished.
    const length = bytes.length || 1
    for (let start = 0; start < length; start += SLICE_BYTES) {
      await checkpoint('Packing the zip', (done + start / length) / files.length)
      entry.push(bytes.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= bytes.length)
    }
  }
  zip.end()
  return Buffer.concat(chunks)
}
