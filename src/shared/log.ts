import type { Button } from './calls'
import type { Tone } from './blocks'
import type { Ref } from './ref'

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

/** A character, by the name that they had at the time. */
export interface Named {
  id: string
  name: string
  /** For the GM alone, where `name` is a public one. */
  trueName?: string
  /** Named only in the part of an entry that the players do not read. */
  isSecret?: boolean
}

/** Any other record, likewise. */
export type Mention = Ref & Named

export type Verb =
  | 'travelled'
  /** A place on the overland. */
  | 'reached'
  /** A room. */
  | 'entered'
  | 'met'
  | 'fought'
  /** By `who`, who has a power that follows on a hit. */
  | 'hit'
  /** A power, by `who`. */
  | 'used'
  | 'felled'
  | 'died'
  | 'gained'
  | 'spent'
  | 'ate'
  | 'lost'
  /** To `who`, or else to the players. */
  | 'given'
  /** A clue or a rumour. */
  | 'learnt'
  | 'promised'
  /** A promise, debt or quest is closed. */
  | 'settled'

/** What happened, typed. Recaps and histories are built from these, never from the sentence. */
export interface Tally {
  verb: Verb
  /** A unit or a name, as the players would say it: "miles", "HP", "Goblin", "Stannow". */
  what: string
  /** Amounts of the same thing are summed. */
  amount: number
  /** The record that `what` names, if there is one. */
  ref?: Ref
  /** Whose gain or loss it is. */
  who?: Named
  /** Left out for the players, though they read the entry. */
  isSecret?: boolean
}

/** Heavy is a foe brought down. Grave is anyone else who falls, dies, or loses their mind or nerve. */
export type Weight = 'heavy' | 'grave'

/** Something that happened, in the words it will keep. */
export interface GameEvent {
  kind: EventKind
  text: string
  /** The widest that it may have: it is narrowed if the players cannot see one of `who`. */
  audience: Audience
  /** Every character that the text names. */
  who?: readonly Named[]
  /** Any other records that the text names. */
  about?: readonly Mention[]
  /** The working behind it, such as dice and modifiers. For the GM alone. */
  detail?: string
  tone?: Tone
  /** Left out, `weightOf` takes it from the tallies. */
  weight?: Weight
  tallies?: Tally[]
  /** A follow-up for the GM, such as "Open as a battle". */
  button?: Button
}

export interface LogEntry extends GameEvent {
  id: number
  /** The undo step that wrote it. */
  step: number
  who: Named[]
  /** What the players read in place of an entry that is kept from them. */
  instead?: string
  /** Of an entry for a group, the end of its text, which alone carries the weight. */
  stressed?: string
  /** Seconds on the campaign clock. */
  at: number
  /** Milliseconds since 1970. */
  writtenAt: number
  /** The game date, and "Afternoon" or "Round 2", as they were named at the time. */
  date: string
  moment: string
  fightId: string | null
  sessionId: string | null
  /** A correction wrote it, in place of what that step told. It is read after that entry. */
  retells?: { step: number; after: number }
}

export type NewEntry = Omit<LogEntry, 'id' | 'step'>

export const characterRef = ({ id }: Named): Ref => ({ kind: 'character', id })

export function weightOf({ weight, tallies = [] }: GameEvent): Weight | undefined {
  const has = (verb: Verb): boolean => tallies.some((tally) => tally.verb === verb)
  return weight ?? (has('died') ? 'grave' : has('felled') ? 'heavy' : undefined)
}

/** Every record that an event concerns. */
export const refsOfEvent = ({ who = [], about = [], tallies = [] }: GameEvent): Ref[] => [
  ...[...who, ...tallies.flatMap((tally) => tally.who ?? [])].map(characterRef),
  ...about.map(({ kind, id }) => ({ kind, id })),
  ...tallies.flatMap((tally) => tally.ref ?? []),
]

const nameOnly = ({ id, name, trueName }: Named): Named =>
  trueName ? { id, name, trueName } : { id, name }

/** Rules hand over whole characters, of whom the log keeps only ids and names. */
export const withNamesOnly = (event: GameEvent): GameEvent & Pick<LogEntry, 'who'> => ({
  ...event,
  who: event.who?.map(nameOnly) ?? [],
  tallies: event.tallies?.map((tally) =>
    tally.who ? { ...tally, who: nameOnly(tally.who) } : { ...tally },
  ),
})
