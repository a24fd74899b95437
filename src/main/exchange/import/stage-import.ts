/** One import, of however many files: staged on one draft, then shown or committed as one step. */
import type { InputPart } from '@main/formats/content'
import { noCheckpoint } from '../checkpoint'
import type { ImportChoices } from '@shared/contract/imports'
import { DESTINATIONS } from '@shared/imports'
import type { ImportPart } from '@shared/imports'
import { refuse } from '@shared/refusal'
import { count, listed } from '@shared/words'
import type { Campaign } from '@main/campaign/campaign'
import { stageAdventure } from './adventure'
import { stageCalendar } from './calendar'
import { stageArchive, stageCampaignFile } from './campaigns'
import { stageGame } from './game'
import { stageMap } from './map'
import { stageNotes } from './notes'
import { stageSheet } from './sheets'
import { orRefused } from './staging'
import type { Staging, ImportedMap, Staged } from './staging'

const MOST_NAMED_IN_LOG = 4

export interface StagedImport {
  /** One for each part of the inputs. */
  parts: ImportPart[]
  /** Shortens the commit, during which nothing else can run. */
  prepare(): Promise<void>
  /** Gives what became of each that was a map. */
  commit(): (ImportedMap | undefined)[]
}

function stageOne(
  staging: Staging,
  inputPart: InputPart,
  isAlone: boolean,
): Staged | Promise<Staged> {
  switch (inputPart.kind) {
    case 'sheet':
      return stageSheet(staging, inputPart.sheet)
    case 'calendar':
      return stageCalendar(staging, inputPart.calendar)
    case 'notes':
      return stageNotes(staging, inputPart.notes)
    case 'map':
      return stageMap(staging, inputPart.map)
    case 'adventure':
      return stageAdventure(staging, inputPart.adventure)
    case 'game':
      return stageGame(staging, inputPart.text, isAlone)
    case 'archive':
      return stageArchive(staging, inputPart.archive, isAlone)
    case 'campaign':
      return stageCampaignFile(staging, inputPart.path)
    case 'unreadable':
      return refuse(inputPart.reason)
  }
}

function partOf(
  inputPart: InputPart,
  { finish, afterCommit, warnings = [], ...staged }: Staged,
): ImportPart {
  const { source, input, member, members, format, isText } = inputPart
  // A text can always be read again, as a note or as cells.
  const { chosen = staged.kind === 'notes' ? 'notes' : undefined, options = [] } =
    staged.destination ?? {}
  const destination = isText
    ? { chosen, options: [...new Set([...options, ...DESTINATIONS])] }
    : staged.destination
  return {
    source,
    input,
    member,
    members,
    format,
    facts: [],
    problems: [],
    ...staged,
    destination,
    warnings: [...(inputPart.warnings ?? []), ...warnings],
  }
}

export async function stageImport(
  campaign: Campaign,
  inputParts: InputPart[],
  allChoices: ImportChoices[] = [],
  checkpoint = noCheckpoint,
): Promise<StagedImport> {
  const { dispatcher } = campaign
  const table = dispatcher.draft()
  const { position } = dispatcher.store.history
  const parts: ImportPart[] = []
  const taken: (Staged | undefined)[] = []
  let seen = new Map<string, number>()
  for (const [index, inputPart] of inputParts.entries()) {
    const before = inputParts[index - 1]
    if (before?.input !== inputPart.input || before.file !== inputPart.file) seen = new Map()
    const choices = allChoices[index] ?? {}
    // What is left out is still shown, so it is staged on a draft of its own.
    const staging = {
      campaign,
      choices,
      checkpoint,
      file: inputPart.file,
      seen,
      table: choices.isLeftOut ? dispatcher.draft() : table,
    }
    const staged = await orRefused(null, () =>
      stageOne(staging, inputPart, inputParts.length === 1),
    )
    parts.push(partOf(inputPart, staged))
    taken.push(staged.summary && !choices.isLeftOut ? staged : undefined)
  }

  const commit = (): (ImportedMap | undefined)[] => {
    const summaries = taken.flatMap((staged) => staged?.summary ?? [])
    if (summaries.length === 0) refuse('There is nothing to import.')
    if (dispatcher.store.history.position !== position)
      refuse('The campaign changed meanwhile. Import it again.')
    const what =
      summaries.length > MOST_NAMED_IN_LOG ? count(summaries.length, 'thing') : listed(summaries)
    const maps = taken.map((staged) => staged?.finish?.() ?? undefined)
    // A map logs its own arrival, and a restored campaign's log is the archive's and no more.
    if (taken.some((staged) => staged && staged.kind !== 'map' && staged.kind !== 'campaign')) {
      table.log({ kind: 'ruling', text: `Imported ${what}.`, audience: 'gm' })
    }
    table.label = `Import ${what}`
    if (taken[0]?.kind === 'campaign') dispatcher.commitAsItStands(table)
    else dispatcher.commit(table)
    for (const staged of taken) staged?.afterCommit?.()
    return maps
  }

  async function prepare(): Promise<void> {
    const changes = table.records.changes()
    for (const [done, change] of changes.entries()) {
      await checkpoint('Indexing', done / changes.length)
      dispatcher.store.records.prepare(change)
    }
  }
  return { parts, prepare, commit: () => dispatcher.store.transaction(commit) }
}
