import { dirname, join } from 'node:path'
import { dialog } from 'electron'
import type { BrowserWindow, FileFilter, OpenDialogOptions } from 'electron'
import { withExtension } from '@main/host/paths'
import { refuse } from '@shared/refusal'
import { documentsFolder } from './places'
import type { Shell } from './shell'

/** Electron forgets the last folder between dialogs. */
let lastFolder: string | undefined

const parentOf = (shell: Shell): BrowserWindow => shell.window ?? refuse('The window has closed.')

const folder = (): string => lastFolder ?? documentsFolder()

/** Undefined if the GM cancels. If there is a file there, they have agreed to replace it. */
export async function askWhereToSave(
  shell: Shell,
  fileName: string,
  filter: FileFilter,
): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(parentOf(shell), {
    defaultPath: join(folder(), fileName),
    filters: [filter],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  if (canceled) return undefined
  lastFolder = dirname(filePath)
  return withExtension(filePath, filter.extensions[0] ?? '')
}

/** Empty if the GM cancels. */
export async function askWhatToOpen(shell: Shell, options: OpenDialogOptions): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(parentOf(shell), {
    defaultPath: folder(),
    properties: ['openFile'],
    ...options,
  })
  if (filePaths[0]) lastFolder = dirname(filePaths[0])
  return filePaths
}
