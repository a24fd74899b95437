import { once } from 'node:events'
import { basename } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { StagedImport } from '@main/exchange/import/stage-import'
import { fileStem, writeWhole } from '@main/formats/core/files'
import type { Inputs, InputPart } from '@main/formats/content'
import { paced } from '@main/exchange/pace'
import type { Pace } from '@main/exchange/pace'
import readerPath from '@main/formats/read-worker?modulePath'
import type { ReaderMessage } from '@main/formats/read-worker'
import type { ImportChoices, importShellRequests } from '@shared/contract/imports'
import type { Cast, Progress } from '@shared/imports'
import { refuse } from '@shared/refusal'
import { askWhatToOpen, askWhereToSave } from '../dialogs'
import type { Service } from '../handlers'
import { usualPlace } from '../places'

const FILE_WORDS: Record<Cast, string> = {
  own: 'creatures',
  party: 'party',
  bestiary: 'bestiary',
  template: 'creature template',
}

function readOffThread(
  inputs: Inputs,
  signal: AbortSignal,
  report: (progress: Progress) => void,
): Promise<InputPart[]> {
  const worker = new Worker(readerPath, { workerData: inputs })
  return new Promise<InputPart[]>((resolve, reject) => {
    worker.on('error', reject).on('message', (message: ReaderMessage) => {
      if ('progress' in message) report(message.progress)
      else resolve(message.inputParts)
    })
    void once(signal, 'abort').then(reject)
  }).finally(() => void worker.terminate())
}

export const importService: Service<typeof importShellRequests> = (desk) => {
  let inputParts: InputPart[] = []
  let running: AbortController | undefined
  const report = (progress: Progress): void => desk.tell('exchanging', progress)

  function cancel(): void {
    running?.abort()
    inputParts = []
  }
  desk.on('closing', cancel)

  /** One at a time: starting a job cancels the last, which then gives null. */
  async function job<Result>(
    work: (pace: Pace, signal: AbortSignal) => Promise<Result>,
  ): Promise<Result | null> {
    running?.abort()
    const { signal } = (running = new AbortController())
    try {
      return await work(paced(signal, report), signal)
    } catch (error) {
      if (signal.aborted) return null
      throw error
    }
  }

  const stage = async (choices: ImportChoices[], pace: Pace): Promise<StagedImport> =>
    (await import('@main/exchange/import/stage-import')).stageImport(
      desk.campaign,
      inputParts,
      choices,
      pace,
    )

  async function save(
    words: string,
    extension: string,
    content: () => Promise<string | Uint8Array | null>,
  ): Promise<string | null> {
    const name = `${fileStem(desk.campaign.request('campaign.name'))} ${words}.${extension}`
    const path = await askWhereToSave(desk, name, {
      name: extension.toUpperCase(),
      extensions: [extension],
    })
    const made = path === undefined ? null : await content()
    if (path === undefined || made === null) return null
    writeWhole(path, made)
    return basename(path)
  }

  return {
    'import.choose': ({ isFolder }) =>
      askWhatToOpen(desk, {
        properties: isFolder ? ['openDirectory'] : ['openFile', 'multiSelections'],
      }),
    'import.read': (inputs) =>
      job(async (_pace, signal) => {
        inputParts = await readOffThread(inputs, signal, report)
        return true as const
      }),
    'import.preview': ({ choices }) => job(async (pace) => (await stage(choices, pace)).parts),
    'import.apply': ({ choices }) =>
      job(async (pace, signal) => {
        const { commit } = await stage(choices, pace)
        signal.throwIfAborted()
        commit()
        return true as const
      }),
    async 'import.open'({ part }) {
      const inputPart = inputParts[part]
      if (inputPart?.kind === 'campaign') return desk.open(inputPart.path)
      if (inputPart?.kind !== 'archive') refuse('That is not a campaign.')
      const { restoreAsNew } = await import('@main/exchange/import/restore')
      desk.take(restoreAsNew(inputPart.archive, usualPlace))
    },
    'import.cancel': cancel,
    'export.creatures': ({ cast, format }) =>
      save(FILE_WORDS[cast], format, async () => {
        const { exportCreatures } = await import('@main/exchange/export/creatures')
        return exportCreatures(desk.campaign, format, cast)
      }),
    async 'export.archive'() {
      const warnings: string[] = []
      const name = await save('archive', 'zip', () =>
        job(async (pace) => {
          const { exportArchive } = await import('@main/exchange/export/archive')
          const archive = await exportArchive(desk.campaign, 'zip', pace)
          warnings.push(...archive.warnings)
          return archive.content
        }),
      )
      return name === null ? null : { name, warnings }
    },
  }
}
