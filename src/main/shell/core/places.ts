import { mkdirSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { app } from 'electron'
import { newCampaignPath } from '@main/formats/core/files'

export const CAMPAIGN_FILES = { name: 'Bothy campaigns', extensions: ['bothy'] }

/** Windows has no answer when the folder is missing, as after OneDrive has moved it. */
export function documentsFolder(): string {
  try {
    return app.getPath('documents')
  } catch {
    return homedir()
  }
}

export function usualFolder(): string {
  const folder = process.env.BOTHY_CAMPAIGNS ?? join(documentsFolder(), 'Bothy')
  mkdirSync(folder, { recursive: true })
  return folder
}

/** A free name in the usual folder, so that starting a campaign needs no dialog. */
export const usualPlace = (name: string): string => newCampaignPath(usualFolder(), name)
