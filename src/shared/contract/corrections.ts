import { z } from 'zod'
import type { ActionCall } from '../calls'
import { takes } from './request'

/** What can be done with an entry, beyond amending it. */
export interface EntryOptions {
  canCorrect: boolean
  /** How many steps going back to it would undo; 0 if it is the latest, or Undo cannot reach it. */
  stepsBack: number
}

const entryId = z.int().min(1)

export const correctionRequests = {
  'log.options': takes({ id: entryId }).gives<EntryOptions>(),
  /** The action that opens an entry's roll in the resolver again. */
  'log.correction': takes({ id: entryId }).gives<ActionCall>(),
  /** Undoes or redoes as far as a step. Replies with the step that the campaign stood at. */
  'log.goTo': takes({ step: z.int().min(0) }).gives<number>(),
}
