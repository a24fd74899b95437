import { basename } from 'node:path'
import { fileStem } from '@main/formats/core/files'
import type { TaskInput, TaskName, TaskResult } from '@main/host/tasks'
import type { importShellRequests } from '@shared/contract/imports'
import type { Cast } from '@shared/imports'
import { refuse } from '@shared/refusal'
import { askWhatToOpen, askWhereToSave } from '../core/dialogs'
import type { Service } from '../core/handlers'
import { usualFolder } from '../core/places'

const FILE_WORDS: Record<Cast, string> = {
  own: 'creatures',
  party: 'party',
  bestiary: 'bestiary',
  template: 'creature template',
}

export const importService: Service<typeof importShellRequests> = (shell) => {
  const { session } = shell
  let read: Uint8Array | null = null
  let isStoring = false
  const inputs = (): Uint8Array => read ?? refuse('There is nothing to import.')

  function cancel(): void {
    session.jobs.stop('import')
    read = null
  }
  session.on('closing', cancel)

  /** Takes the place of an earlier reading or preview, but never of an import that is being stored. */
  async function job<Name extends TaskName>(
    task: Name,
    input: TaskInput<Name>,
  ): Promise<TaskResult<Name> | null> {
    if (isStoring) refuse('An import is still being stored. Try again once it has ended.')
    const { lender } = shell.host
    session.jobs.stop('import')
    const stores = (isStoring = task === 'applyImport')
    try {
      return await session.run('import', task, input, { lender })
    } finally {
      if (stores) isStoring = false
    }
  }

  async function save<Name extends 'exportCreatures' | 'exportAdventure' | 'exportArchive'>(
    task: Name,
    [words, extension]: [string, string],
    inputFor: (path: string) => TaskInput<Name>,
  ): Promise<{ name: string; warnings: TaskResult<Name> } | null> {
    const { host } = shell
    const name = `${fileStem(host.campaign.request('campaign.name'))} ${words}.${extension}`
    const filter = { name: extension.toUpperCase(), extensions: [extension] }
    const path = await askWhereToSave(shell, name, filter)
    if (path === undefined) return null
    const warnings = await session.run('export', task, inputFor(path), { lender: host.lender })
    return warnings && { name: basename(path), warnings }
  }

  return {
    'import.choose': ({ isFolder }) =>
      askWhatToOpen(shell, {
        properties: isFolder ? ['openDirectory'] : ['openFile', 'multiSelections'],
      }),
    async 'import.read'(given) {
      const takesStatBlocks = shell.host.campaign.dispatcher.ruleset.isFile
      const latest = await job('readInputs', { ...given, takesStatBlocks })
      read = latest ?? read
      return latest && true
    },
    'import.preview': ({ choices }) => job('previewImport', { inputs: inputs(), choices }),
    'import.apply': ({ choices }) => job('applyImport', { inputs: inputs(), choices }),
    async 'import.open'({ part }) {
      const order = { inputs: inputs(), part, folder: usualFolder() }
      const path = await session.run('copy', 'campaignFromImport', order)
      if (path) await session.open(path)
    },
    'import.cancel': cancel,
    async 'export.creatures'({ cast, format }) {
      const input = (path: string): TaskInput<'exportCreatures'> => ({ path, cast, format })
      return (await save('exportCreatures', [FILE_WORDS[cast], format], input))?.name ?? null
    },
    async 'export.vault'() {
      const { host } = shell
      const [folder] = await askWhatToOpen(shell, {
        buttonLabel: 'Export here',
        properties: ['openDirectory', 'createDirectory'],
      })
      if (folder === undefined) return null
      const pages = await session.run('export', 'exportVault', folder, { lender: host.lender })
      return pages === null ? null : { name: basename(folder), pages }
    },
    'export.adventure': ({ only }) =>
      save('exportAdventure', ['adventure', 'zip'], (path) => ({ path, only })),
    'export.archive': () => save('exportArchive', ['archive', 'zip'], (path) => ({ path })),
  }
}
