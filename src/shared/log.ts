import type { Button } from './calls'
import type { Tone } from './blocks'

export const EVENT_KINDS = [
  'roll',
  'fight',
  'travel',
  'supplies',
  'character',
  'map',
  'note',
  'handout',
  'session',
  /** Its text is a heading, under which the journal gathers what follows. */
  'scene',
  'ruling',
] as const

export type EventKind = (typeof EVENT_KINDS)[number]

export type Audience = 'everyone' | 'gm'

/** What an event adds to a recap. Amounts of the same thing are summed. */
export interface Tally {
  verb: 'travelled' | 'reached' | 'fought' | 'felled' | 'gained' | 'ate' | 'lost'
  /** A unit or a name: "miles", "HP", "rations", "Goblin", "Stannow". */
  what: string
  amount: number
  /** Whose gain or loss it is, by name. */
  who?: string
}

/** Something that happened, in the words it will keep. */
export interface GameEvent {
  kind: EventKind
  text: string
  /** Everyone, unless it says otherwise. */
  audience?: Audience
  /** Whom it concerns. Their names are picked out in the text. */
  who?: readonly { id: string; name: string }[]
  /** The working behind it, such as dice and modifiers. For the GM alone. */
  detail?: string
  tone?: Tone
  tallies?: Tally[]
  /** A follow-up for the GM, such as "Open as a battle". */
  button?: Button
}

export interface LogEntry extends GameEvent {
  id: number
  /** The undo step that wrote it. */
  step: number
  audience: Audience
  who: { id: string; name: string }[]
  /** Minutes on the campaign clock. */
  at: number
  /** Milliseconds since 1970. */
  writtenAt: number
  /** The game date, and "Afternoon" or "Round 2", as they were named at the time. */
  date: string
  moment: string
  fightId: string | null
  sessionId: string | null
}

export type NewEntry = Omit<LogEntry, 'id' | 'step'>
