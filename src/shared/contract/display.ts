import { z } from 'zod'
import type { Button } from '../calls'
import { DIAGONAL_INCHES, EXTRAS } from '../display/settings'
import type { DisplayStatus } from '../display/settings'
import { LONGEST_ENTRY } from '../journal'
import { cellSchema } from '../map/schemas'
import type { Ref } from '../ref'
import { id, takes } from './request'
import type { Requests } from './request'

declare module './bridge' {
  interface Notices {
    display: DisplayStatus
    /** The player window's own pixels, small, as a data URL. */
    displayThumbnail: string
  }
}

export interface DisplayChoice {
  ref: Ref
  name: string
  group: 'Tonight' | 'Pictures' | 'Portraits' | 'Maps' | 'Handouts' | 'Party'
  /** A picture's hash. */
  picture?: string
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
  'display.choices': takes().gives<DisplayChoice[]>(),
  /** Puts stored pictures in the remote. It shows none of them. */
  'picture.keep': takes({ pictures: z.array(z.object({ hash: id, title: z.string() })) }),
  'picture.remove': takes({ id }),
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
  z.strictObject({ kind: z.literal('portrait'), id }),
  z.strictObject({ kind: z.literal('party') }),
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
  /** Asks for picture files, and keeps them in the campaign. */
  'display.addPictures': takes(),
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
  /** Whose reach the GM is looking at, and where they are being dragged. */
  'display.trace': takes({ id: id.optional(), to: cellSchema.optional() }),
  'display.point': takes({ at: point }),
  /** For when a picture has been cut into tiles, which is no step of the campaign's. */
  'display.refresh': takes(),
} satisfies Requests
