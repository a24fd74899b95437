/**
 * Correcting an earlier action: it is played again as the GM now answers it, and then every step
 * since. Whatever comes out differently becomes one new step.
 */
import type { TableAction } from '@main/rules/core/action'
import { say, title } from '@main/rules/core/ask'
import type { Procedure, Rolled } from '@main/rules/core/procedure'
import type { Asked } from '@main/rules/core/replay'
import { DICE_AHEAD } from '@shared/calls'
import type { ActionCall, Answers } from '@shared/calls'
import type { JournalEntry } from '@shared/journal'
import type { EventKind } from '@shared/log'
import { refuse } from '@shared/refusal'
import { count } from '@shared/words'
import { attempt } from '../core/attempt'
import type { CampaignTable } from '../core/campaign-table'
import { procedureFor } from '../core/procedures'
import { applyDifferences } from './difference'
import { outcomeOf, replaySteps } from './replay-steps'
import type { Outcome } from './replay-steps'
import { rewriteLog } from './rewrite'
import { Timeline } from './timeline'
import { CORRECT, STEP, stepsFrom, stepToldOf } from './versions'
import type { PastStep } from './versions'

const NOTHING_TO_CORRECT = 'That entry has nothing to correct.'
const MOST_OBSTACLES_SHOWN = 8

/** These are only words, which Reword changes. */
const WRITTEN: EventKind[] = ['note', 'scene']

export function canCorrect({ store }: CampaignTable, entry: JournalEntry): boolean {
  if (entry.isCorrected || WRITTEN.includes(entry.kind)) return false
  return Object.keys(stepToldOf(store, entry)?.call?.answers ?? {}).length > 0
}

interface Revisit {
  origin: PastStep
  call: ActionCall
  /** It stands just before the origin. */
  timeline: Timeline
  later: PastStep[]
}

function revisit({ store, drafts }: CampaignTable, stepId: number): Revisit {
  if (stepId > store.history.head) refuse('That action has been undone.')
  const steps = stepsFrom(store, stepId)
  const [origin, ...later] = steps.filter(({ id }) => id >= stepId)
  if (!origin?.call || origin.call.id === CORRECT) refuse(NOTHING_TO_CORRECT)
  const timeline = new Timeline(
    store.records,
    steps.flatMap(({ changes }) => changes),
  )
  replaySteps(drafts, timeline, steps.slice(0, steps.indexOf(origin)))
  return { origin, call: origin.call, timeline, later }
}

/** Dice typed ahead or several to a line are put each in its own box. */
function diceOf({ answer, reply }: Asked): string {
  if (/^[^\s,]+$/.test(String(answer ?? ''))) return String(answer)
  const { faces, natural, total } = reply as Rolled
  if (faces.length > 0) return faces.join('+')
  return natural === total ? `=${total}` : String(natural)
}

export function correctionOf(table: CampaignTable, entry: JournalEntry): ActionCall {
  if (entry.isCorrected) refuse('That has been corrected already. Correct the correction instead.')
  const { id } = stepToldOf(table.store, entry) ?? refuse(NOTHING_TO_CORRECT)
  const { origin, call, timeline } = revisit(table, id)
  const asPlayed = attempt(table.drafts, call, { source: timeline, idPrefix: origin.idPrefix })
  const { [DICE_AHEAD]: ahead, ...answers }: Answers = asPlayed.answers
  for (const step of asPlayed.steps) {
    const isThrown = step.kind === 'asked' && step.question.kind === 'roll' && step.reply
    if (isThrown) answers[step.key] = diceOf(step)
  }
  return { id: CORRECT, answers: { ...answers, [STEP]: id } }
}

/** The same questions, under the correction's own title. */
function* retitled(procedure: Procedure<unknown>): Procedure {
  for (let next = procedure.next(); !next.done;) {
    const step = next.value
    const isTitle = !Array.isArray(step) && step.kind === 'title'
    next = procedure.next(yield isTitle ? { ...step, text: `Correct: ${step.text}` } : step)
  }
}

/** An earlier correction has left it out already. */
const wasLeftOut = ({ entries }: PastStep): boolean =>
  entries.length > 0 && entries.every(({ isCorrected }) => isCorrected)

/** Shows the later steps that could not have happened, and asks whether to go on without them. */
function* leaveOut(outcomes: Outcome[]): Procedure<string[]> {
  const blocked = outcomes.filter(({ obstacle, step }) => obstacle && !wasLeftOut(step))
  if (blocked.length === 0) return []
  for (const { step, obstacle } of blocked.slice(0, MOST_OBSTACLES_SHOWN)) {
    const told = step.entries.find(({ isCorrected }) => !isCorrected)?.text ?? step.label
    yield* say(`“${told}” stands in the way. ${obstacle}`, 'warn')
  }
  yield {
    kind: 'objection',
    key: `without ${blocked.map(({ step }) => step.id).join()}`,
    label: `${count(blocked.length, 'later step')} could not have happened, and would be struck out.`,
  }
  return blocked.map(({ step }) => `Struck out “${step.label}”.`)
}

export const correctAction: TableAction<CampaignTable> = {
  id: CORRECT,
  label: 'Correct',
  *run(table, { answers }) {
    const { origin, call, timeline, later } = revisit(table, Number(answers?.[STEP]))
    const then = table.drafts.draft(timeline, origin.idPrefix)
    yield* title(`Correct: ${origin.label}`)
    yield* retitled(procedureFor(then, { ...call, answers }))

    const corrected = outcomeOf(origin, then)
    timeline.advance(origin.changes, corrected.changes)
    const outcomes = replaySteps(table.drafts, timeline, later)
    const struck = yield* leaveOut(outcomes)
    const differences = applyDifferences(table, timeline)
    rewriteLog(table, [corrected, ...outcomes])
    if (table.entries.length + table.records.changes().length === 0) {
      return yield* say('This is how it went. Change the dice or the target to see the difference.')
    }
    for (const difference of differences) yield* say(difference, 'plain')
    if (timeline.differences.length === 0) yield* say('Only the log changes.')
    const text = [`Corrected “${origin.label}”.`, ...differences, ...struck].join(' ')
    table.log({ kind: 'ruling', text, audience: 'gm' })
  },
}
