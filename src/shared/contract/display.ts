import { z } from 'zod'
import type { Button } from '../calls'
import { DIAGONAL_INCHES, EXTRAS } from '../display/settings'
import type { DisplayStatus } from '../display/settings'
import { LONGEST_ENTRY } from '../journal'
import { id, takes } from './request'
import type { Requests } from './request'

declare module './bridge' {
  interface Notices {
    display: DisplayStatus
  }
}

export interface DisplayChoices {
  scenes: { id: string; name: string }[]
  handouts: { id: string; name: string }[]
  hasOverland: boolean
}

/** Something that the players do not know of a character. */
export interface Secrecy {
  says: string
  button: Button
}

export const audienceRequests = {
  'audience.secrecy': takes({ id }).gives<Secrecy[]>(),
} satisfies Requests

export const displayRequests = {
  'display.choices': takes().gives<DisplayChoices>(),
} satisfies Requests

export const mapShowingSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('scene'), id }),
  z.strictObject({ kind: z.literal('overland') }),
])

const words = z.string().trim().max(200)

export const showingSchema = z.discriminatedUnion('kind', [
  ...mapShowingSchema.options,
  z.strictObject({ kind: z.literal('handout'), id }),
  z.strictObject({ kind: z.literal('picture'), hash: id }),
  z.strictObject({ kind: z.literal('title'), heading: words, line: words }),
  z.strictObject({ kind: z.literal('words'), text: z.string().max(LONGEST_ENTRY) }),
])

export const extrasSchema = z.array(z.enum(EXTRAS))
export const cellSizeSchema = z.enum(['inch', '25 mm'])
export const diagonalSchema = z.number().min(DIAGONAL_INCHES.least).max(DIAGONAL_INCHES.most)

const cells = z.number().min(-100_000).max(100_000)
const point = z.object({ x: cells, y: cells })

export const displayShellRequests = {
  'display.status': takes().gives<DisplayStatus>(),
  /** Left out, it is the screen last chosen, or else any but the GM's. */
  'display.open': takes({ screen: z.union([z.number(), z.literal('window')]).optional() }),
  'display.close': takes(),
  /** Opens the display if need be. A handout shown for the first time is logged as given. */
  'display.show': takes({ showing: showingSchema }),
  'display.set': takes({
    isBlack: z.boolean().optional(),
    isFrozen: z.boolean().optional(),
    isFullScreen: z.boolean().optional(),
    extras: extrasSchema.optional(),
    showsRuler: z.boolean().optional(),
    cellSize: cellSizeSchema.optional(),
    diagonalInches: z.number().optional(),
  }),
  /** The ruler on the display is so many times as long as a real one. */
  'display.matchRuler': takes({ ratio: z.number().positive() }),
  'display.reframe': takes({
    zoom: z.enum(['fit', 'true', 'in', 'out']).optional(),
    turn: z.int().min(-1).max(1).optional(),
    by: point.optional(),
  }),
  'display.point': takes({ at: point }),
  /** For when a picture has been cut into tiles, which is no step of the campaign's. */
  'display.refresh': takes(),
} satisfies Requests
