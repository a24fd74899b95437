/** What is left open in the story: promises, debts, rumours, quests, clues and others' plans. */
import { z } from 'zod'
import type { Tone } from './blocks'
import type { Named } from './log'
import { LONGEST_PAGE } from './pages'
import { LONGEST_STEP_SECONDS, MOST_CLOCK_STEPS, THREAD_KINDS } from './thread-terms'

const title = z.string().trim().min(1).max(200)

/** How a clock is set up, whatever has happened to it since. */
export const clockShape = {
  steps: z.int().min(1).max(MOST_CLOCK_STEPS),
  /** With 0, it ticks only by hand. */
  secondsAStep: z.int().min(0).max(LONGEST_STEP_SECONDS).default(0),
  /** What the GM is told when it fills. */
  whenFull: z.string().max(2000).default(''),
}

/** It keeps how it stood at one moment, so the passing of time rewrites nothing. */
const clockSchema = z.object({
  ...clockShape,
  filled: z.int().min(0).default(0),
  /** How much of the next step had passed. */
  secondsRun: z.int().min(0).default(0),
  /** That moment. Null until it is started, and while it is paused or full. */
  runsSince: z.int().nullable().default(null),
})

export const threadSchema = z.object({
  id: z.string(),
  title,
  kind: z.enum(THREAD_KINDS).default('quest'),
  /** Its page, for the GM alone. */
  text: z.string().max(LONGEST_PAGE).default(''),
  isOpen: z.boolean().default(true),
  /** Otherwise the players know its title, and how it ended. */
  isSecret: z.boolean().default(true),
  outcome: z.string().max(2000).default(''),
  /** Whom it is owed to, was heard from or is carried out by. */
  personId: z.string().nullable().default(null),
  clock: clockSchema.nullable().default(null),
})

export const segmentState = z.enum(['waiting', 'ready', 'done'])

/** One scene of a thread, which waits for the party in some Region. */
export const segmentSchema = z.object({
  id: z.string(),
  threadId: z.string(),
  order: z.int().default(0),
  title,
  region: z.string().trim().max(120).default(''),
  notes: z.string().max(LONGEST_PAGE).default(''),
  state: segmentState.default('waiting'),
  /** Is run together with its Region's next ready Segment. */
  runsTogether: z.boolean().default(false),
  altersMap: z.boolean().default(false),
})

export type Thread = z.output<typeof threadSchema>
export type Clock = z.output<typeof clockSchema>
export type Segment = z.output<typeof segmentSchema>

export interface ClockView extends Pick<Clock, 'steps' | 'secondsAStep' | 'whenFull' | 'filled'> {
  isRunning: boolean
  /** In a word or two: "50 min", "dusk", "2 of 6", "now". */
  reading: string
  /** When it will fill, on the campaign clock and by name, if it is running. */
  due: { at: number; when: string } | null
  tone: Tone
}

export type SegmentRow = Omit<Segment, 'notes'>

export interface ThreadRow extends Omit<Thread, 'text' | 'personId' | 'clock'> {
  /** The first words of its page. */
  glimpse: string
  person: Named | null
  clock: ClockView | null
  segments: SegmentRow[]
}
