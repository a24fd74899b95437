import { mkdirSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { app } from 'electron'
import { fileStem } from '@main/formats/core/files'
import { freePath } from '@main/host/paths'

export const CAMPAIGN_FILES = { name: 'Bothy campaigns', extensions: ['bothy'] }

/** Windows has no answer when the folder is missing, as after OneDrive has moved it. */
export function documentsFolder(): string {
  try {
    return app.getPath('documents')
  } catch {
    return homedir()
  }
}

/** A free name in the usual folder, so that starting a campaign needs no dialog. */
export function usualPlace(name: string): string {
  const folder = process.env.BOTHY_CAMPAIGNS ?? join(documentsFolder(), 'Bothy')
  mkdirSync(folder, { recursive: true })
  return freePath(join(folder, `${fileStem(name)}.bothy`))
}
