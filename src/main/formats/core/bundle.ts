/** Files that came together. Nothing outside a bundle can be read through it. */
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, isAbsolute, join, relative, sep } from 'node:path'
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-native.js'
import { refuse } from '@shared/refusal'
import { inNaturalOrder } from '@shared/words'
import { checkCount, checkSize, LIMITS } from './limits'

export interface Bundle {
  /** The folder's own name, which may hint at a map's grid. */
  name: string
  /** The whole path of the folder or the zip. Pasted text has none. */
  location?: string
  /** Relative, with `/` between folders, in order. Hidden files are not listed. */
  paths(): string[]
  /** Undefined if there is no such file inside the bundle. */
  read(path: string, mostBytes: number): Uint8Array | undefined
}

/** What tells one of its files from every other. */
export const fileIn = ({ location }: Bundle, path: string): string | undefined =>
  location && join(location, path)

const isHidden = (name: string): boolean =>
  /^(\.|__MACOSX$|node_modules$|thumbs\.db$|desktop\.ini$)/i.test(name)

function filesUnder(root: string): string[] {
  const found: string[] = []
  let seen = 0
  const walk = (folders: string[]): void => {
    checkCount('levels of folders', folders.length, LIMITS.nesting)
    for (const entry of readdirSync(join(root, ...folders), { withFileTypes: true })) {
      if (isHidden(entry.name)) continue
      checkCount('files', ++seen, LIMITS.files)
      if (entry.isDirectory()) walk([...folders, entry.name])
      else found.push([...folders, entry.name].join('/'))
    }
  }
  walk([])
  return found.sort(inNaturalOrder)
}

/** Where a path really leads, through any links, if that is inside the folder. */
function within(root: string, path: string): string | undefined {
  const isInside = (target: string): boolean => {
    const way = relative(root, target)
    return way.split(sep)[0] !== '..' && !isAbsolute(way)
  }
  if (!isInside(join(root, path))) return undefined
  try {
    const real = realpathSync(join(root, path))
    return isInside(real) ? real : undefined
  } catch {
    return undefined
  }
}

export function folderBundle(folder: string): Bundle {
  const root = realpathSync(folder)
  let paths: string[] | undefined
  let total = 0
  return {
    name: basename(root),
    location: root,
    paths: () => (paths ??= filesUnder(root)),
    read(path, mostBytes) {
      const real = within(root, path)
      const stats = real ? statSync(real) : undefined
      if (!real || !stats?.isFile()) return undefined
      checkSize(path, stats.size, mostBytes)
      checkSize('What the folder holds', (total += stats.size), LIMITS.bundleBytes)
      return readFileSync(real)
    },
  }
}

export function memoryBundle(files: Map<string, Uint8Array>, location?: string): Bundle {
  const paths = [...files.keys()].sort(inNaturalOrder)
  return {
    name: '',
    location,
    paths: () => paths,
    read(path, mostBytes) {
      checkSize(path, files.get(path)?.length ?? 0, mostBytes)
      return files.get(path)
    },
  }
}

export const isZip = (bytes: Uint8Array): boolean =>
  ['PK\x03\x04', 'PK\x05\x06'].includes(String.fromCharCode(...bytes.subarray(0, 4)))

const damaged = (): never =>
  refuse('It is a zip file or workbook that is damaged, cut short or locked.')

/** Sizes are checked before anything is unpacked, and each file's checksum as it is. */
export async function zipBundle(bytes: Uint8Array, location?: string): Promise<Bundle> {
  // Our own archives' two headers differ in a flag, as many programs' do.
  const options = { checkCrc32: true, useWebWorkers: false, strictness: 'tolerant' } as const
  const entries = await new ZipReader(new Uint8ArrayReader(bytes), options)
    .getEntries()
    .catch(damaged)
  checkCount('files', entries.length, LIMITS.files)
  let total = 0
  for (const { filename, uncompressedSize } of entries) {
    checkSize(`Unpacked, ${filename}`, uncompressedSize, LIMITS.fileBytes)
    checkSize('Unpacked, it', (total += uncompressedSize), LIMITS.bundleBytes)
  }
  const files = new Map<string, Uint8Array>()
  for (const entry of entries) {
    const path = entry.filename.replaceAll('\\', '/').replace(/^\.?\//, '')
    if (entry.directory || path.split('/').some(isHidden)) continue
    files.set(path, await entry.getData(new Uint8ArrayWriter()).catch(damaged))
  }
  return memoryBundle(files, location)
}
