/** Stat blocks in Markdown or plain text, which could as well be a note. */
import { posix } from 'node:path'
import { count } from '@shared/words'
import type { Bundle } from '../core/bundle'
import { decode } from '../core/decode'
import type { Read } from '../core/format'
import { looksLikeJson } from '../core/json'
import { LIMITS } from '../core/limits'
import { cleaned } from '../core/text'
import type { SheetContent } from '../sheets/sheet'
import { inStatLines } from './cairn'
import { inFences } from './fences'
import { monsterSheet } from './monster'
import type { Found } from './monster'
import { inPrint } from './printed'

/** With more than this besides, and more than the monsters have, it is an adventure. */
const MOST_OTHER_LETTERS = 1500

const HAS_NUMBERS = /statblock|\b(hit points|hp)\b/i

export type Bestiary = Read<SheetContent> & { format: string; isWhole: boolean }

function monstersIn(
  bytes: Uint8Array | undefined,
  path: string,
): (Found & { isWhole: boolean }) | undefined {
  const decoded = bytes && bytes.length <= LIMITS.textBytes ? (decode(bytes) ?? '') : ''
  if (!HAS_NUMBERS.test(decoded) || looksLikeJson(decoded)) return undefined
  const text = cleaned(decoded).replace(/^--- *\n([^]*?\n)--- *(?:\n|$)/, (_, matter: string) =>
    // The plugin reads a stat block from front matter too.
    /^statblock: true/m.test(matter) ? `~~~statblock\n${matter}~~~\n` : '',
  )
  let unread = text
  for (const read of [inFences, inPrint, inStatLines]) {
    const found = read(unread, posix.parse(path).name)
    // A fence that is not sound YAML would pass for print, and give half a monster.
    if (read === inFences) unread = found.rest
    const isWhole = found.rest.length <= Math.max(MOST_OTHER_LETTERS, text.length / 3)
    if (found.monsters.length > 0) return { ...found, isWhole }
  }
}

/**
 * The stat blocks of some files, as one sheet. If they are not all that the files are for, it is
 * not `isWhole`, and the files are worth reading as notes too.
 */
export function statBlocksIn(bundle: Bundle, paths: string[], name: string): Bestiary | undefined {
  const files = paths.flatMap((path) => {
    const found = monstersIn(bundle.read(path, LIMITS.fileBytes), path)
    return found ? { ...found, path } : []
  })
  if (files.length === 0) return undefined
  const isWhole = files.length === paths.length && files.every((each) => each.isWhole)
  const words = files.reduce(
    (sum, { rest }) => sum + (rest.replace(/^#.*/gm, '').match(/\p{L}+/gu)?.length ?? 0),
    0,
  )
  const warnings = [
    ...files.flatMap(({ path, warnings }) =>
      warnings.map((each) => (paths.length > 1 ? `${path}: ${each}` : each)),
    ),
    ...(isWhole && words > 0
      ? [
          `Left out: ${count(words, 'word')} outside the stat blocks. Import it again as notes to keep them.`,
        ]
      : []),
  ]
  return {
    ...monsterSheet(
      name,
      files.flatMap(({ monsters }) => monsters),
      warnings,
    ),
    format: 'Stat blocks',
    isWhole,
  }
}
