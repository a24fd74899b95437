/** Every format that Bothy reads. A file is told by its content; its name only settles doubts. */
import { isUtf8 } from 'node:buffer'
import { WHAT_IS_READ } from '@shared/imports'
import { refuse } from '@shared/refusal'
import { adventure } from './adventure/adventure'
import { archive } from './archive/read'
import { calendarium } from './calendars/calendarium'
import { fantasyCalendar } from './calendars/fantasy-calendar'
import { simpleCalendar } from './calendars/simple-calendar'
import type { Content } from './content'
import { decode } from './core/decode'
import type { Format, InputFile } from './core/format'
import { checkCount, LIMITS } from './core/limits'
import { onePageDungeon } from './maps/one-page-dungeon'
import { gameFile } from './games/game-file'
import { pictureMap } from './maps/picture-map'
import { universalVtt } from './maps/uvtt'
import { fiveEBits } from './monsters/five-e-bits'
import { open5e } from './monsters/open5e'
import { markdownNote, textNote } from './notes/markdown-notes'
import { delimited } from './sheets/delimited'
import { jsonSheets } from './sheets/json-sheet'
import { markdownTables } from './sheets/markdown-tables'
import { workbook } from './sheets/workbook'
import { foundryTable } from './tables/foundry'
import { numberedLines } from './tables/lines'
import { withOneRollColumn } from './tables/roll-columns'
import { separateTables } from './tables/separate'

/** Those with the surest marks first. */
const FORMATS: Format<Content>[] = [
  workbook,
  pictureMap,
  archive,
  adventure,
  gameFile,
  universalVtt,
  onePageDungeon,
  fantasyCalendar,
  simpleCalendar,
  calendarium,
  foundryTable,
  fiveEBits,
  open5e,
  jsonSheets,
  markdownNote,
  markdownTables,
  numberedLines,
  delimited,
  textNote,
]

/** By how they start. */
const UNREAD: [signature: string, advice: string][] = [
  ['%PDF-', 'It is a PDF. Copy its text or its table, and paste that into Bothy.'],
  [
    '\xd0\xcf\x11\xe0',
    'It is an old Office file, or one locked with a password. Save it as .xlsx or CSV.',
  ],
]

export function formatOf(file: InputFile): Format<Content> | undefined {
  const [, advice] = UNREAD.find(([signature]) => file.opensWith(signature)) ?? []
  return advice ? refuse(advice) : FORMATS.find((format) => format.claims(file))
}

export async function recognise(file: InputFile): Promise<Content[]> {
  const format = formatOf(file)
  if (!format) {
    const text = decode(file.bytes)
    if (text?.trim() === '') refuse('It is empty.')
    if (text === undefined && isUtf8(file.bytes))
      refuse('It has control codes in it. Save it as plain text.')
    refuse(`It is not a kind of file that Bothy reads. ${WHAT_IS_READ}`)
  }
  const contents = await format.read(file)
  const separated = contents.flatMap((content): Content[] => {
    const found = { ...content, format: format.name }
    if (found.kind !== 'sheet') return [found]
    return separateTables(found.sheet)
      .flatMap(withOneRollColumn)
      .map((sheet, index) => ({
        ...found,
        sheet,
        warnings: index === 0 ? found.warnings : [],
      }))
  })
  checkCount('tables', separated.length, LIMITS.tables)
  return separated
}
