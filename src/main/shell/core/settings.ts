import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import { z } from 'zod'
import { preferencesSchema } from '@shared/contract/app'
import type { Preferences } from '@shared/contract/app'

const DEFAULT_PREFERENCES: Preferences = {
  theme: 'dark',
  textSize: 100,
  paper: 'A4',
  rollsGmDice: false,
}

const settingsSchema = z.object({
  preferences: preferencesSchema.catch(DEFAULT_PREFERENCES),
  recent: z.array(z.object({ path: z.string(), name: z.string(), ruleset: z.string() })).catch([]),
  /** The campaign that was open at the last quit. */
  last: z.string().nullable().catch(null),
  window: z
    .object({ width: z.int(), height: z.int(), isMaximised: z.boolean() })
    .catch({ width: 1366, height: 768, isMaximised: false }),
})

/** What belongs to this computer and not to a campaign. */
export type Settings = z.output<typeof settingsSchema>

const settingsPath = (): string => join(app.getPath('userData'), 'settings.json')

export function loadSettings(): Settings {
  try {
    return settingsSchema.parse(JSON.parse(readFileSync(settingsPath(), 'utf8')))
  } catch {
    return settingsSchema.parse({})
  }
}

export function saveSettings(settings: Settings): void {
  const path = settingsPath()
  try {
    mkdirSync(app.getPath('userData'), { recursive: true })
    writeFileSync(`${path}.new`, JSON.stringify(settings, null, 2))
    renameSync(`${path}.new`, path)
  } catch (error) {
    // Forgetting a preference must not stop play.
    console.error(error)
  }
}
