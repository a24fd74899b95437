/** The display's settings belong to this computer and its screens, not to a campaign's file. */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import { z } from 'zod'
import { writeWhole } from '@main/formats/core/files'
import { cellSizeSchema, diagonalSchema, extrasSchema } from '@shared/contract/display'
import { mapShowingSchema, showingSchema } from '@shared/contract/display'
import type { DisplaySettings } from '@shared/display/settings'

const framing = z.object({
  zoom: z.union([z.enum(['fit', 'true']), z.number().positive()]),
  centre: z.object({ x: z.number(), y: z.number() }),
  turns: z.int().min(0).max(3),
})

const settings = z.object({
  showing: showingSchema.catch({ kind: 'title', heading: '', line: '' }),
  lastMap: mapShowingSchema.nullable().catch(null),
  framings: z.record(z.string(), framing).catch(() => ({})),
  extras: extrasSchema.catch(['turns', 'panels']),
  isBlack: z.boolean().catch(false),
})

const memory = z.object({
  /** The name of the screen last chosen, or "window". */
  screen: z.string().nullable().catch(null),
  /** In inches, by the screen's name. */
  diagonals: z.record(z.string(), diagonalSchema).catch(() => ({})),
  cellSize: cellSizeSchema.catch('inch'),
  /** By the campaign's id and path. */
  programmes: z.record(z.string(), settings).catch(() => ({})),
})

export type Memory = z.output<typeof memory>

export const newSettings = (): DisplaySettings => settings.parse({})

const memoryPath = (): string => join(app.getPath('userData'), 'display.json')

export function loadMemory(): Memory {
  try {
    return memory.parse(JSON.parse(readFileSync(memoryPath(), 'utf8')))
  } catch {
    return memory.parse({})
  }
}

export function saveMemory(kept: Memory): void {
  try {
    writeWhole(memoryPath(), JSON.stringify(kept))
  } catch (error) {
    // Forgetting where the view was must not stop play.
    console.error(error)
  }
}
