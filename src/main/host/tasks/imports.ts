import { deserialize, serialize } from 'node:v8'
import { restoreAsNew } from '@main/exchange/import/restore'
import { stageImport } from '@main/exchange/import/stage-import'
import type { StagedImport } from '@main/exchange/import/stage-import'
import type { InputPart, Inputs } from '@main/formats/content'
import { newCampaignPath } from '@main/formats/core/files'
import { readInputs } from '@main/formats/read-inputs'
import { loadAllRules } from '@main/rules'
import type { ImportChoices } from '@shared/contract/imports'
import type { ImportPart } from '@shared/imports'
import { refuse } from '@shared/refusal'
import { shared } from './task'
import type { Task } from './task'

interface Chosen {
  /** What `read` gave. The main thread keeps it between jobs, and never looks inside. */
  inputs: Uint8Array
  choices: ImportChoices[]
}

async function partsIn(inputs: Uint8Array): Promise<InputPart[]> {
  // They may be of any game.
  await loadAllRules()
  return deserialize(Buffer.from(inputs))
}

export async function read(task: Task, inputs: Inputs): Promise<Uint8Array> {
  return shared(serialize(await readInputs(inputs, (progress) => task.owner.report(progress))))
}

async function stage(
  task: Task,
  { inputs, choices }: Chosen,
  prepares = false,
): Promise<StagedImport> {
  const parts = await partsIn(inputs)
  return task.reading(async (campaign) => {
    const staged = await stageImport(campaign, parts, choices, task.checkpoint)
    if (prepares) await staged.prepare()
    return staged
  })
}

export async function preview(task: Task, chosen: Chosen): Promise<ImportPart[]> {
  return (await stage(task, chosen)).parts
}

export async function apply(task: Task, chosen: Chosen): Promise<true> {
  const { commit } = await stage(task, chosen, true)
  task.begin('Saving')
  await task.writing(commit)
  return true
}

/** The path of a campaign that was among the inputs, or of one made in `folder` from an archive. */
export async function campaignFrom(
  task: Task,
  { inputs, part, folder }: { inputs: Uint8Array; part: number; folder: string },
): Promise<string> {
  const inputPart = (await partsIn(inputs))[part]
  if (inputPart?.kind === 'campaign') return inputPart.path
  if (inputPart?.kind !== 'archive') refuse('That is not a campaign.')
  task.begin('Restoring the archive')
  task.owner.stop.shield()
  const campaign = restoreAsNew(inputPart.archive, (name) => newCampaignPath(folder, name))
  campaign.close()
  return campaign.dispatcher.store.path
}
