/** Files that came together. Nothing outside a bundle can be read through it. */
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, isAbsolute, join, relative, sep } from 'node:path'
import { checkCount, checkSize, LIMITS } from './limits'
import { entriesOf } from './zip'
import type { ZipEntry } from './zip'

export interface Bundle {
  /** The folder's own name, which may hint at a map's grid. */
  name: string
  /** Relative, with `/` between folders, in order. Hidden files are not listed. */
  paths(): string[]
  /** Undefined if there is no such file inside the bundle. */
  read(path: string, mostBytes: number): Uint8Array | undefined
}

const isHidden = (name: string): boolean =>
  /^(\.|__MACOSX$|node_modules$|thumbs\.db$|desktop\.ini$)/i.test(name)

const inOrder = new Intl.Collator('en', { numeric: true }).compare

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
  return found.sort(inOrder)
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

/** Sizes are checked before anything is unpacked. */
export function zipBundle(bytes: Uint8Array): Bundle {
  const entries = new Map<string, ZipEntry>()
  let [total, seen] = [0, 0]
  for (const entry of entriesOf(bytes)) {
    checkCount('files', ++seen, LIMITS.files)
    checkSize('Unpacked, it', (total += entry.size), LIMITS.bundleBytes)
    const path = entry.name.replaceAll('\\', '/').replace(/^\.?\//, '')
    if (path && !path.endsWith('/')) entries.set(path, entry)
  }
  const paths = [...entries.keys()].filter((path) => !path.split('/').some(isHidden)).sort(inOrder)
  return {
    name: '',
    paths: () => paths,
    read(path, mostBytes) {
      const entry = entries.get(path)
      if (entry) checkSize(`Unpacked, ${path}`, entry.size, mostBytes)
      return entry?.read()
    },
  }
}
