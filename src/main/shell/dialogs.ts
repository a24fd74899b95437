import { dirname, join } from 'node:path'
import { app, dialog } from 'electron'
import type { BrowserWindow, FileFilter, OpenDialogOptions } from 'electron'
import { refuse } from '@shared/refusal'
import type { Desk } from './desk'

/** Electron forgets the last folder between dialogs. */
let lastFolder: string | undefined

const parentOf = (desk: Desk): BrowserWindow => desk.window ?? refuse('The window has closed.')

const folder = (): string => lastFolder ?? app.getPath('documents')

/** Undefined if the GM cancels. */
export async function askWhereToSave(
  desk: Desk,
  fileName: string,
  filter: FileFilter,
): Promise<string | undefined> {
  const options = { defaultPath: join(folder(), fileName), filters: [filter] }
  const { canceled, filePath } = await dialog.showSaveDialog(parentOf(desk), options)
  if (canceled) return undefined
  lastFolder = dirname(filePath)
  return filePath
}

/** Empty if the GM cancels. */
export async function askWhatToOpen(desk: Desk, options: OpenDialogOptions): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(parentOf(desk), {
    defaultPath: folder(),
    properties: ['openFile'],
    ...options,
  })
  if (filePaths[0]) lastFolder = dirname(filePaths[0])
  return filePaths
}
