import { basename } from 'node:path'
import type { Campaign } from '@main/campaign/campaign'
import type { StagedImport } from '@main/exchange/import/stage-import'
import { fileStem, writeWhole } from '@main/formats/core/files'
import type { InputPart } from '@main/formats/content'
import { paced } from '@main/exchange/pace'
import type { Pace } from '@main/exchange/pace'
import readerPath from '@main/formats/read-worker?modulePath'
import type { ReaderMessage } from '@main/formats/read-worker'
import { runThread } from '@main/host/jobs'
import type { ImportChoices, importShellRequests } from '@shared/contract/imports'
import type { Cast, Progress } from '@shared/imports'
import { refuse } from '@shared/refusal'
import { askWhatToOpen, askWhereToSave } from '../core/dialogs'
import type { Service } from '../core/handlers'
import { usualPlace } from '../core/places'

const FILE_WORDS: Record<Cast, string> = {
  own: 'creatures',
  party: 'party',
  bestiary: 'bestiary',
  template: 'creature template',
}

export const importService: Service<typeof importShellRequests> = (shell) => {
  let inputParts: InputPart[] = []
  const report = (progress: Progress): void => shell.tell('exchanging', progress)

  function cancel(): void {
    shell.session.current?.jobs.cancel('exchange')
    inputParts = []
  }
  shell.session.on('closing', cancel)

  const job = <Result>(
    work: (campaign: Campaign, pace: Pace, signal: AbortSignal) => Promise<Result>,
    { campaign, jobs } = shell.host,
  ): Promise<Result | null> =>
    jobs.run('exchange', (signal) => work(campaign, paced(signal, report), signal))

  const stage = async (
    campaign: Campaign,
    choices: ImportChoices[],
    pace: Pace,
  ): Promise<StagedImport> =>
    (await import('@main/exchange/import/stage-import')).stageImport(
      campaign,
      inputParts,
      choices,
      pace,
    )

  async function save(
    words: string,
    extension: string,
    content: (campaign: Campaign, pace: Pace) => Promise<string | Uint8Array>,
  ): Promise<string | null> {
    const { host } = shell
    const name = `${fileStem(host.campaign.request('campaign.name'))} ${words}.${extension}`
    const path = await askWhereToSave(shell, name, {
      name: extension.toUpperCase(),
      extensions: [extension],
    })
    const made = path === undefined ? null : await job(content, host)
    if (path === undefined || made === null) return null
    writeWhole(path, made)
    return basename(path)
  }

  async function saveZip(
    words: string,
    pack: (
      campaign: Campaign,
      pace: Pace,
    ) => Promise<{ content: string | Uint8Array; warnings: string[] }>,
  ): Promise<{ name: string; warnings: string[] } | null> {
    const warnings: string[] = []
    const name = await save(words, 'zip', async (campaign, pace) => {
      const packed = await pack(campaign, pace)
      warnings.push(...packed.warnings)
      return packed.content
    })
    return name === null ? null : { name, warnings }
  }

  return {
    'import.choose': ({ isFolder }) =>
      askWhatToOpen(shell, {
        properties: isFolder ? ['openDirectory'] : ['openFile', 'multiSelections'],
      }),
    'import.read': (inputs) =>
      job(async ({ dispatcher }, _pace, signal) => {
        const workerData = { ...inputs, takesStatBlocks: dispatcher.ruleset.isFile }
        const onMessage = (message: ReaderMessage): void => {
          if ('progress' in message) report(message.progress)
          else inputParts = message.inputParts
        }
        await runThread(readerPath, { workerData, signal, onMessage })
        return true as const
      }),
    'import.preview': ({ choices }) =>
      job(async (campaign, pace) => (await stage(campaign, choices, pace)).parts),
    'import.apply': ({ choices }) =>
      job(async (campaign, pace, signal) => {
        const { prepare, commit } = await stage(campaign, choices, pace)
        await prepare()
        signal.throwIfAborted()
        commit()
        return true as const
      }),
    async 'import.open'({ part }) {
      const inputPart = inputParts[part]
      if (inputPart?.kind === 'campaign') return shell.session.open(inputPart.path)
      if (inputPart?.kind !== 'archive') refuse('That is not a campaign.')
      const { restoreAsNew } = await import('@main/exchange/import/restore')
      return shell.session.create(() => restoreAsNew(inputPart.archive, usualPlace))
    },
    'import.cancel': cancel,
    'export.creatures': ({ cast, format }) =>
      save(FILE_WORDS[cast], format, async (campaign) => {
        const { exportCreatures } = await import('@main/exchange/export/creatures')
        return exportCreatures(campaign, format, cast)
      }),
    async 'export.vault'() {
      const { host } = shell
      const [folder] = await askWhatToOpen(shell, {
        buttonLabel: 'Export here',
        properties: ['openDirectory', 'createDirectory'],
      })
      if (folder === undefined) return null
      const { exportVault } = await import('@main/exchange/export/vault')
      return job(async ({ dispatcher }, pace) => {
        return {
          name: basename(folder),
          pages: await exportVault(dispatcher.draft(), folder, pace),
        }
      }, host)
    },
    'export.adventure': ({ only }) =>
      saveZip('adventure', async (campaign, pace) =>
        (await import('@main/exchange/export/adventure')).exportAdventure(campaign, only, pace),
      ),
    'export.archive': () =>
      saveZip('archive', async (campaign, pace) =>
        (await import('@main/exchange/export/archive')).exportArchive(campaign, 'zip', pace),
      ),
  }
}
