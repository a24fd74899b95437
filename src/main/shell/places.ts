import { existsSync, mkdirSync } from 'node:fs'
import { join, parse } from 'node:path'
import { app } from 'electron'
import { fileStem } from '@main/formats/core/files'

export const CAMPAIGN_FILES = { name: 'Bothy campaigns', extensions: ['bothy'] }

function freePath(folder: string, stem: string): string {
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${stem}${copy === 1 ? '' : ` ${copy}`}.bothy`)
    if (!existsSync(path)) return path
  }
}

/** A free name in the usual folder, so that starting a campaign needs no dialog. */
export function usualPlace(name: string): string {
  const folder = process.env.BOTHY_CAMPAIGNS ?? join(app.getPath('documents'), 'Bothy')
  mkdirSync(folder, { recursive: true })
  return freePath(folder, fileStem(name))
}

/** A free name next to a campaign: "Road (before restoring).bothy". */
export function beside(path: string, remark: string): string {
  const { dir, name } = parse(path)
  return freePath(dir, `${name} (${remark})`)
}
