import { refuse } from '@shared/refusal'

const MB = 1 << 20

/** Each is far above real use. `docs/formats.md` lists them. */
export const LIMITS = {
  /** A table, a calendar or a note, and a workbook once unpacked. */
  textBytes: 64 * MB,
  /** Any other one file, such as a map with its picture inside. */
  fileBytes: 400 * MB,
  /** An archive or a folder, unpacked. */
  bundleBytes: 2000 * MB,
  files: 20_000,
  /** Of an adventure, and of each of its pages. */
  records: 200_000,
  pageBytes: 4 * MB,
  rows: 50_000,
  /** Blank ones included: as many as a spreadsheet has. */
  lines: 1_048_576,
  /** Sheets or random tables in one file. */
  tables: 1000,
  tableRows: 10_000,
  events: 20_000,
  /** Of all a calendar's leap days together, since each is tried on every year. */
  leapRules: 500,
  columns: 500,
  cells: 5_000_000,
  cellLetters: 100_000,
  /** Of JSON, and of folders. */
  nesting: 64,
}

const megabytes = (bytes: number): string => `${Math.ceil(bytes / MB).toLocaleString('en')} MB`

export function checkSize(what: string, bytes: number, most: number): void {
  if (bytes > most) refuse(`${what} is ${megabytes(bytes)}, and the limit is ${megabytes(most)}.`)
}

export function checkCount(things: string, amount: number, most: number): void {
  if (amount > most)
    refuse(`It has more than ${most.toLocaleString('en')} ${things}, which is the limit.`)
}
