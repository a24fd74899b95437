import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Character } from '@main/rules/core/character'
import { ROLES } from '@shared/characters'
import type { Destination } from '@shared/imports'
import type { Campaign } from '@main/campaign/campaign'
import { scratchFolder } from '@main/campaign/testing/campaigns'
import { importUnattended } from './unattended'
import type { InputReport } from './unattended'

type Content = string | Uint8Array

/** A new folder that holds these files. */
export function folderOf(files: Record<string, Content>): string {
  const folder = scratchFolder()
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

export const fileOf = (name: string, content: Content): string =>
  join(folderOf({ [name]: content }), name)

/** As `bothy import` does it. */
export async function importFile(
  campaign: Campaign,
  name: string,
  content: Content,
  as?: Destination,
): Promise<InputReport> {
  const [report] = await importUnattended(campaign, { paths: [fileOf(name, content)] }, { as })
  return report as InputReport
}

/** Without their ids, which differ from one campaign to another. */
export const everyone = ({ dispatcher }: Campaign): Omit<Character, 'id'>[] =>
  dispatcher
    .draft()
    .characters(...ROLES)
    .map(({ id, ...character }) => character)

/** Two pixels by one. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAYAAAD0In+KAAAADklEQVR4AWM8AQQMQAAAFGIDIj3bh7EAAAAASUVORK5CYII=',
  'base64',
)
