/** Where things stand, for the GM who is about to run a session. */
import type { Ref } from './ref'

export interface BriefingLine {
  label: string
  /** The record that the label names. */
  to?: Ref
  text: string
  isSecret?: boolean
  isUrgent?: boolean
}

export interface BriefingPart {
  title: string
  lines: BriefingLine[]
  /** How many more there were than one sheet could hold. */
  more: number
}

export interface Briefing {
  /** "Session 4". */
  heading: string
  date: string
  parts: BriefingPart[]
  plan: { ref: Ref; text: string } | null
}
