/** All that the player window is ever sent. */
import type { Gauge, Panel, Slot } from '../blocks'
import type { Side } from '../characters'
import type { Point } from '../geometry/grid'
import type { Region } from '../geometry/region'
import type { PublicHandout } from '../print/handouts'
import type { Weight } from '../log'
import type { Drawing, Figure } from '../map/drawing'
import type { ReachView } from '../map/reach'
import type { PlacedPicture } from '../map/pictures'
import type { GroupSupplies, OverlandDrawing, Sign } from '../road/views'
import type { Shot } from './framing'

/** A picture, of which only the revealed part is to be had. With no region, that is all of it. */
export interface Veiled {
  picture: PlacedPicture | null
  revealed: Region | null
}

export type CanvasStage =
  | ({ kind: 'scene'; id: string } & Omit<Drawing, 'figures'>)
  | ({ kind: 'overland'; land: OverlandDrawing } & Veiled)
  | { kind: 'picture'; picture: PlacedPicture; revealed: null }

/** One of the party, as the others may see them. */
export interface Member {
  name: string
  icon: string
  portrait: string | null
  colour: string
  isDown: boolean
  gauges: Pick<Gauge, 'label' | 'value' | 'max' | 'fillsUp'>[]
  /** Any other numbers of their party card: "EP 2". */
  numbers: string[]
  conditions: string[]
  slots: Slot[][]
}

export type Stage =
  | CanvasStage
  | { kind: 'party'; members: Member[] }
  /** With no name, unless they have been met. */
  | { kind: 'portrait'; hash: string; name: string }
  | { kind: 'black' }
  | { kind: 'title'; heading: string; line: string }
  | { kind: 'words'; text: string }
  | { kind: 'handout'; handout: PublicHandout }
  | { kind: 'ruler'; pixelsPerInch: number }

interface Turn {
  name: string
  icon: string
  side: Side
  colour?: string
  badge?: string
  isActing: boolean
  isDown: boolean
}

export interface Overlays {
  date: { day: string; moment: string; sky: Sign[] } | null
  turns: { heading: string; phase?: string; order: Turn[] } | null
  party: Member[]
  supplies: GroupSupplies[]
  rolls: { id: number; text: string; weight?: Weight }[]
  panels: Panel[]
}

/** How far one of the party can move, and the way that they are being dragged. */
export interface PublicReach {
  bands: ReachView
  way: Point[]
}

export interface PlayerView {
  stage: Stage
  /** Apart from the stage, so that a move does not repaint the ground. */
  figures: Figure[]
  reach: PublicReach | null
  shot: Shot | null
  overlays: Overlays
  /** Where the GM is pointing. */
  spot: (Point & { serial: number }) | null
}

export const BLACK: PlayerView = {
  stage: { kind: 'black' },
  figures: [],
  reach: null,
  shot: null,
  overlays: { date: null, turns: null, party: [], supplies: [], rolls: [], panels: [] },
  spot: null,
}

/** The players' preload. It can only listen, and hears the parts that have changed. */
export interface PlayerBridge {
  /** As `packChanges` gives them. */
  listen(listener: (changes: string) => void): void
}
