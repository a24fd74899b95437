import { resolve } from 'node:path'
import type { Campaign } from '@main/campaign/campaign'
import { CampaignHost } from '@main/host/campaign-host'
import { usualBackupFolder } from '@main/host/paths'

export interface Invocation {
  /** What follows the command's name, apart from options. */
  operands: string[]
  /** The value of an option that takes one. */
  option(name: string): string | undefined
  flag(name: string): boolean
  /** Prints `json` on one line under --json, and `text` otherwise. */
  print(text: string, json: unknown): void
}

export interface Option {
  /** What help calls its value. Without one it is a flag. */
  takes?: string
  short?: string
  meaning: string
}

export interface Command {
  /** The arguments, as help shows them. */
  usage: string
  summary: string
  /** The least and the most operands. */
  operands: [number, number]
  options?: Record<string, Option>
  /** Its arguments in a line that works. */
  example: string
  run(invocation: Invocation): void | Promise<void>
}

/** A change log is read whole when it is carried on, so it is not left to grow for ever. */
const NEW_BACKUP_AFTER_MS = 24 * 3_600_000

/** Opens a campaign for the length of some work. Reading needs no lock, so the app may have it. */
export async function withCampaign<Result>(
  path: string,
  access: 'read' | 'write',
  work: (campaign: Campaign) => Result | Promise<Result>,
): Promise<Result> {
  const readOnly = access === 'read'
  const host = CampaignHost.open(resolve(path), { readOnly, backupFolder: usualBackupFolder() })
  const { backups } = host.on('trouble', (_error, message) => console.error(message))
  try {
    const result = await work(host.campaign)
    const takenAt = readOnly ? undefined : backups.base?.takenAt
    if (takenAt && Date.now() - takenAt > NEW_BACKUP_AFTER_MS)
      backups.attempt(() => backups.backUp('On the command line'))
    return result
  } finally {
    for (const { message } of host.campaign.dispatcher.unreadable.all) {
      console.error(`${message} It is kept as it is: open the campaign to restore or discard it.`)
    }
    await backups.idle()
    host.close()
  }
}
