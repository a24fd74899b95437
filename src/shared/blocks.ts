/** The vocabulary in which rulesets describe cards, stat blocks, sheets and panels. */
import type { Button } from './calls'
import type { Term } from './explained'
import type { Ref } from './ref'

export type Tone = 'plain' | 'good' | 'warn' | 'bad' | 'arcane' | 'faint'

export interface Badge {
  text: string
  tone: Tone
  terms?: Term[]
}

/** A labelled value. With `terms` it explains itself; with `field` it can be edited in place. */
export interface Stat {
  label: string
  text: string
  icon?: string
  tone?: Tone
  terms?: Term[]
  /** The key of one of the ruleset's number fields. */
  field?: string
}

export interface Gauge {
  label: string
  value: number
  max: number
  /** Whether a full gauge is bad news, as with damage taken. */
  fillsUp?: boolean
  terms?: Term[]
  field?: string
}

export interface Slot {
  kind: 'filled' | 'burden' | 'wound' | 'empty'
  /** Names the slot for a tooltip and a screen reader. */
  label: string
  icon?: string
  text?: string
}

/** One stack of gear: who or what holds it, and its place in their list. */
export interface StackAddress {
  at: Ref
  index: number
}

export interface ListItem {
  text: string
  detail?: string
  icon?: string
  tone?: Tone
  buttons?: Button[]
  /** Lets the item be dragged to a party card, which starts this call with `target` answered. */
  give?: Button['call']
  /** The stack of gear that it is, which a click opens for editing. */
  stack?: StackAddress
}

/** A place on the outline of a body, such as a wear slot or a wounded limb. */
export interface BodyPart {
  /** From 0 to 100 across and down the figure; it faces us, so its right hand is at x = 20. */
  x: number
  y: number
  label: string
  text: string
  tone: Tone
  button?: Button
}

export interface GraphNode {
  id: string
  label: string
  detail: string
  tone: Tone
  /** Ids of the nodes that lead here. */
  after: string[]
  button?: Button
}

export interface Series {
  label: string
  values: number[]
}

type Content =
  | { kind: 'stats'; stats: Stat[]; look: 'inline' | 'grid' }
  | { kind: 'gauges'; gauges: Gauge[]; look: 'boxes' | 'bar' }
  | { kind: 'slots'; rows: Slot[][] }
  | { kind: 'lines'; lines: Stat[] }
  | { kind: 'text'; text: string; tone?: Tone }
  | { kind: 'list'; items: ListItem[]; empty?: string }
  | { kind: 'table'; columns: string[]; rows: string[][] }
  | { kind: 'buttons'; buttons: Button[] }
  | { kind: 'body'; parts: BodyPart[] }
  | { kind: 'graph'; nodes: GraphNode[] }
  | { kind: 'chart'; labels: string[]; series: Series[]; dangerBelow?: number }
  | { kind: 'chances'; columns: { label: string; chance: number }[] }

export type Block = Content & { title?: string }

export type BlockOf<Kind extends Block['kind']> = Extract<Block, { kind: Kind }>

/** A character as a party card or a stat block shows them. */
export interface Card {
  subtitle: string
  badges: Badge[]
  blocks: Block[]
}

export interface Panel {
  title: string
  blocks: Block[]
  /** Not for a printed sheet, on which it would soon be out of date. */
  isOffPaper?: boolean
}

/** Who may act in a fight, in the order to show them. */
export interface Tracker {
  heading: string
  /** The part of the round that it is, where rounds have parts: "Shooting". The players see it. */
  phase?: string
  /** Fighters act when they will, or all at once, so the whole round is each one's turn. */
  hasNoTurns?: boolean
  fighters: { id: string; badge?: string; note?: string; spent?: boolean }[]
  /** What the badges count, where the game has a word for it: "AP". */
  unit?: string
  /** Whose turn it is, or who is suggested next. */
  acting: string | null
  buttons: Button[]
}
