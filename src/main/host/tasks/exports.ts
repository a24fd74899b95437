import type { Campaign } from '@main/campaign/campaign'
import { exportAdventure } from '@main/exchange/export/adventure'
import { exportArchive } from '@main/exchange/export/archive'
import { exportCreatures } from '@main/exchange/export/creatures'
import { logExport } from '@main/exchange/export/log/export'
import { exportVault } from '@main/exchange/export/vault'
import { writeWhole } from '@main/formats/core/files'
import type { ExportOrder } from '@shared/contract/journal'
import type { Cast, TableFormat } from '@shared/imports'
import type { Ref } from '@shared/ref'
import { shared } from './task'
import type { Task } from './task'

interface Packed {
  content: string | Uint8Array
  warnings: string[]
}

export function save(
  task: Task,
  { path, content }: { path: string; content: Packed['content'] },
): true {
  task.begin('Saving')
  task.owner.stop.shield()
  writeWhole(path, content)
  return true
}

/** Gives its warnings. */
async function pack(
  task: Task,
  path: string,
  work: (campaign: Campaign) => Promise<Packed>,
): Promise<string[]> {
  const { content, warnings } = await task.reading(work)
  save(task, { path, content })
  return warnings
}

export const creatures = (
  task: Task,
  { path, cast, format }: { path: string; cast: Cast; format: TableFormat },
): Promise<string[]> =>
  pack(task, path, async (campaign) => ({
    content: await exportCreatures(campaign, format, cast),
    warnings: [],
  }))

export const adventure = (
  task: Task,
  { path, only }: { path: string; only?: Ref },
): Promise<string[]> =>
  pack(task, path, (campaign) => exportAdventure(campaign, only, task.checkpoint))

export const archive = (task: Task, { path }: { path: string }): Promise<string[]> =>
  pack(task, path, (campaign) => exportArchive(campaign, 'zip', task.checkpoint))

export function vault(task: Task, folder: string): Promise<number> {
  // It stops between one file and the next.
  task.owner.stop.shield()
  return task.reading(({ dispatcher }) => exportVault(dispatcher.draft(), folder, task.checkpoint))
}

/** For a PDF, the content is the HTML to print. */
export function log(
  task: Task,
  order: ExportOrder,
): Promise<{ fileName: string; content: Uint8Array }> {
  task.begin('Reading the log')
  return task.reading(async ({ dispatcher }) => {
    const { fileName, content } = logExport(dispatcher.draft(), order)
    task.begin('Writing it out')
    return { fileName, content: shared(await content(async (html) => Buffer.from(html))) }
  })
}
