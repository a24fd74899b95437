/** Playing stored steps again, on a campaign that a correction has changed under them. */
import { AMENDMENT } from '@main/storage/log'
import type { Change } from '@main/storage/records'
import type { ActionCall } from '@shared/calls'
import type { NewEntry } from '@shared/log'
import { Refusal, refuse } from '@shared/refusal'
import { attempt } from '../core/attempt'
import type { CampaignTable, Drafts } from '../core/campaign-table'
import { followUp } from '../core/follow-up'
import { reapplied } from './merge'
import type { Timeline } from './timeline'
import { isCorrection } from './versions'
import type { PastStep } from './versions'

/** How a step comes out now. */
export interface Outcome {
  step: PastStep
  changes: Change[]
  /** Missing if it tells the same story as before. */
  entries?: NewEntry[]
  /** Why it could not have happened, in which case it does nothing. */
  obstacle?: string
}

export const valueOf = (record?: string | null): unknown =>
  record ? JSON.parse(record) : undefined

export function write(table: CampaignTable, kind: string, id: string, value: unknown): void {
  const of = table.drafts.registry.kindNamed(kind)
  if (of) table.records.write(of, id, value)
}

/** What committing the draft would store. */
export function outcomeOf(step: PastStep, table: CampaignTable): Outcome {
  followUp(table)
  return { step, changes: table.records.changes(), entries: table.entries }
}

function replayAction(drafts: Drafts, source: Timeline, step: PastStep, call: ActionCall): Outcome {
  const { table, waitingFor } = attempt(drafts, call, { source, idPrefix: step.idPrefix })
  if (!waitingFor) return outcomeOf(step, table)
  const { problem, question } = waitingFor
  if (question.kind === 'objection') refuse(question.label)
  return refuse(`${question.label}: ${problem ?? 'this would have been asked, and was not.'}`)
}

/** An edit by hand is stored only as what it changed. */
function replayEdit(drafts: Drafts, timeline: Timeline, step: PastStep): Outcome {
  const table = drafts.draft(timeline, step.idPrefix)
  const touched = Map.groupBy(step.changes, ({ kind, id }) => timeline.differs(kind, id))
  for (const { kind, id, before, after } of touched.get(true) ?? []) {
    const value = reapplied(valueOf(before), valueOf(after), valueOf(timeline.one(kind, id)))
    write(table, kind, id, value)
  }
  return { step, changes: [...(touched.get(false) ?? []), ...table.records.changes()] }
}

function replayStep(drafts: Drafts, timeline: Timeline, step: PastStep): Outcome {
  const { call, changes, entries } = step
  // All else that it changed comes of replaying the step that it corrects.
  if (isCorrection(step)) return { step, changes: changes.filter(({ kind }) => kind === AMENDMENT) }
  const wasRetold = entries.some(({ isCorrected, retells }) => isCorrected || retells)
  let outcome: Outcome
  try {
    outcome = call ? replayAction(drafts, timeline, step, call) : replayEdit(drafts, timeline, step)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    outcome = { step, changes: [], entries: [], obstacle: error.message }
  }
  // What a correction cannot have reached stays as it was, though the rules may have changed since.
  const isReached = timeline.hasShownDifference || wasRetold || step.wasCorrected
  return isReached ? outcome : { step, changes }
}

export const replaySteps = (drafts: Drafts, timeline: Timeline, steps: PastStep[]): Outcome[] =>
  steps.map((step) => {
    const outcome = replayStep(drafts, timeline, step)
    timeline.advance(step.changes, outcome.changes)
    return outcome
  })
