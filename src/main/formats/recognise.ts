/** Tells what a file is from its content. Its name only decides between a note and a table. */
import { posix } from 'node:path'
import { refuse } from '@shared/refusal'
import { splitRangeLine } from '@shared/roll-ranges'
import { ARCHIVE } from './archive/schema'
import { isArchive, readArchive } from './archive/read'
import type { Bundle } from './core/bundle'
import { isFantasyCalendar, readFantasyCalendar } from './calendars/fantasy-calendar'
import { isObject, looksLikeJson, parseJson } from './core/json'
import { checkSize, LIMITS } from './core/limits'
import type { Content } from './content'
import { isMarkdownName, readNotes } from './notes/markdown-notes'
import { readPicture } from './maps/picture-map'
import { isPicture } from './pictures/picture-file'
import { readDelimited } from './sheets/delimited'
import { readJsonSheets } from './sheets/json-sheet'
import { cleaned, RowGatherer } from './sheets/sheet'
import type { Sheet } from './sheets/sheet'
import { decode, unfenced } from './core/text'
import { readUvtt } from './maps/uvtt'

const SAMPLE_LINES = 40

/** A file within the bundle that it came in. Pasted text has no bundle of its own. */
export interface Place {
  path: string
  bundle: Bundle
}

const stemOf = (path: string): string => posix.parse(path).name

const sampleOf = (text: string): string[] =>
  text
    .slice(0, 1 << 16)
    .split('\n')
    .filter((line) => line.trim())
    .slice(0, SAMPLE_LINES)

function rangeLines(text: string, name: string): Sheet | undefined {
  const sample = sampleOf(text)
  const ranged = sample.filter((line) => !line.includes('\t') && splitRangeLine(line))
  if (ranged.length === 0 || ranged.length < Math.max(sample.length / 2, sample.length - 6))
    return undefined
  // A table of creatures may have names such as "2 Guards", but then it has headings too.
  if (/(^|[,;])\s*"?name"?\s*([,;]|$)/im.test(sample.join('\n'))) return undefined
  const gatherer = new RowGatherer()
  text
    .split('\n', LIMITS.lines)
    .forEach((line, index) =>
      gatherer.add(`line ${index + 1}`, splitRangeLine(cleaned(line)) ?? [line]),
    )
  return { name, rows: gatherer.rows }
}

/** Text with a line of headings, or whose lines are parted alike by tabs or semicolons. */
function isTabular(text: string): boolean {
  const sample = sampleOf(text)
  const hasHeadings = sample
    .slice(0, 8)
    .some(
      (line) =>
        /(^|[\t,;]) *"?(name|roll|\d*d\d+)"? *([\t,;]|$)/i.test(line) && /[\t,;]/.test(line),
    )
  return hasHeadings || (sample.length > 1 && sample.every((line) => /\S[\t;]|,\S/.test(line)))
}

const isUvtt = (json: unknown): boolean =>
  isObject(json) &&
  ['resolution', 'line_of_sight', 'portals'].some((key) => typeof json[key] === 'object')

function fromJson(json: unknown, size: number, { path, bundle }: Place): Content[] {
  if (isArchive(json)) return [{ kind: 'archive', archive: readArchive(json, bundle, path) }]
  if (isUvtt(json)) return [{ kind: 'map', map: readUvtt(json, path) }]
  checkSize('It', size, LIMITS.textBytes)
  if (isFantasyCalendar(json))
    return [{ kind: 'calendar', calendar: readFantasyCalendar(json, stemOf(path)) }]
  const { sheets, warnings } = readJsonSheets(json, stemOf(path))
  return sheets.map((sheet, index) => ({
    kind: 'sheet',
    sheet,
    warnings: index === 0 ? warnings : [],
  }))
}

export function recogniseText(whole: string, place: Place, isPasted = false): Content[] {
  const { path, bundle } = place
  const text = unfenced(whole)
  if (!/\S/.test(text)) refuse('It is empty.')
  if (looksLikeJson(text) && !(isMarkdownName(path) && text !== whole))
    return fromJson(parseJson(text), text.length, place)
  checkSize('It', text.length, LIMITS.textBytes)
  if (/\.(json|\w*vtt)$/i.test(path) && !isTabular(text)) parseJson(text)
  const asNote = (): Content[] => [{ kind: 'notes', notes: readNotes(bundle, [path]) }]
  if (isMarkdownName(path)) return asNote()
  const ranged = rangeLines(text, stemOf(path))
  if (ranged) return [{ kind: 'sheet', sheet: ranged }]
  if (isPasted || isTabular(text) || /\.(csv|tsv|tab)$/i.test(path)) {
    return [{ kind: 'sheet', sheet: readDelimited(text, stemOf(path)) }]
  }
  const isProse =
    /\.(txt|text)$/i.test(path) || /^(#+ \S|---$)|\[\[.+?\]\]/m.test(text.slice(0, 4096))
  return isProse ? asNote() : refuse('It is not a kind of file that Bothy reads.')
}

const opensWith = (bytes: Uint8Array, signature: string): boolean =>
  [...signature].every((letter, at) => bytes[at] === letter.charCodeAt(0))

export const isZip = (bytes: Uint8Array): boolean =>
  opensWith(bytes, 'PK\x03\x04') || opensWith(bytes, 'PK\x05\x06')

export const isCampaignFile = (bytes: Uint8Array): boolean => opensWith(bytes, 'SQLite format 3\0')

/** Only a map or an archive may be larger than any text, and each says so near one end. */
function checkTextSize(bytes: Uint8Array): void {
  if (bytes.length <= LIMITS.textBytes) return
  const ends = Buffer.concat([bytes.subarray(0, 1 << 20), bytes.subarray(-(1 << 20))])
  const mayBeLarge = ['"resolution"', '"image"', ARCHIVE.format].some((mark) => ends.includes(mark))
  if (!mayBeLarge) checkSize('It', bytes.length, LIMITS.textBytes)
}

export function recognise(bytes: Uint8Array, place: Place): Content[] {
  if (opensWith(bytes, '\xd0\xcf\x11\xe0')) {
    refuse('It is an old Office file, or one locked with a password. Save it as .xlsx or CSV.')
  }
  if (opensWith(bytes, '%PDF-'))
    refuse('It is a PDF. Copy its table and paste it into Bothy instead.')
  if (isPicture(bytes))
    return [{ kind: 'map', map: readPicture(bytes, posix.join(place.bundle.name, place.path)) }]
  checkTextSize(bytes)
  const { text, warnings } = decode(bytes)
  return recogniseText(text, place).map((content) =>
    content.kind === 'notes'
      ? content
      : { ...content, warnings: [...warnings, ...(content.warnings ?? [])] },
  )
}
