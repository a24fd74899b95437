/**
 * Correcting an earlier action: it is played again on the campaign as it then stood, once as it
 * was answered and once as the GM now answers, and the difference becomes a new step.
 */
import type { TableAction } from '@main/rules/core/action'
import { say, title } from '@main/rules/core/ask'
import type { Procedure, Rolled } from '@main/rules/core/procedure'
import type { Asked } from '@main/rules/core/replay'
import { DICE_AHEAD } from '@shared/calls'
import type { Step } from '@main/storage/history'
import type { ActionCall, Answers } from '@shared/calls'
import type { JournalEntry } from '@shared/journal'
import type { NewEntry } from '@shared/log'
import { refuse } from '@shared/refusal'
import type { CampaignTable } from '../../core/campaign-table'
import { attempt } from '../../core/attempt'
import type { Attempt } from '../../core/attempt'
import { procedureFor } from '../../core/procedures'
import { mend } from './mend'
import { recordsBefore } from './past'
import { rewriteLog } from './rewrite'

const CORRECT = 'correct'
/** The answer that names the step to correct. The rest are answers to that step's questions. */
const STEP = 'corrects'
const FURTHEST_BACK = 5000

type ActionStep = Step & { call: ActionCall }

function actionAt({ store }: CampaignTable, stepId: number): ActionStep | undefined {
  const step = store.history.step(stepId)
  return step?.call ? { ...step, call: step.call } : undefined
}

/** An action and then each correction of it, as far as this step. Empty if one is forgotten. */
function versionsUpTo(table: CampaignTable, stepId: number): ActionStep[] {
  const step = actionAt(table, stepId)
  if (step?.call.id !== CORRECT) return step ? [step] : []
  const earlier = versionsUpTo(table, Number(step.call.answers?.[STEP]))
  return earlier.length > 0 ? [...earlier, step] : []
}

const wasCorrected = ({ store }: CampaignTable, stepId: number): boolean =>
  store.log.ofStep(stepId).some(({ isCorrected }) => isCorrected)

/** A roll's answer is keyed by its question and its dice, as in "attack:2D6". */
const hadDiceOrTarget = ({ answers = {} }: ActionCall): boolean =>
  Object.entries(answers).some(
    ([key, answer]) =>
      answer !== '' && (key.includes(':') || key === DICE_AHEAD || key === 'target'),
  )

export function canCorrect(table: CampaignTable, entry: JournalEntry): boolean {
  const step = actionAt(table, entry.step)
  return step !== undefined && hadDiceOrTarget(step.call) && !wasCorrected(table, step.id)
}

interface Revisit {
  origin: ActionStep
  /** Those that tell of it now, whichever version wrote them. */
  entries: JournalEntry[]
  asPlayed: Attempt
  /** A second draft of the same moment. */
  then: CampaignTable
}

function revisit(table: CampaignTable, stepId: number): Revisit {
  const { store, drafts } = table
  const versions = versionsUpTo(table, stepId)
  const [origin, step] = [versions[0], versions.at(-1)]
  if (!step || !origin) refuse('That entry has no roll to correct.')
  if (store.history.head - origin.id > FURTHEST_BACK) {
    refuse('That was too long ago to correct. Change the numbers by hand instead.')
  }
  if (store.log.ofStep(stepId).length === 0) refuse('That action has been undone.')
  if (wasCorrected(table, stepId)) {
    refuse('That has been corrected already. Correct the correction instead.')
  }
  const entries = versions
    .flatMap(({ id }) => store.log.ofStep(id))
    .filter(({ isCorrected }) => !isCorrected)
  const { idPrefix } = origin
  const source = recordsBefore(store, origin.id)
  const call = { ...origin.call, answers: step.call.answers }
  const asPlayed = attempt(drafts, call, { source, idPrefix })
  if (asPlayed.waitingFor) refuse('The rules have changed since, so that cannot be played again.')
  return { origin, entries, asPlayed, then: drafts.draft(source, idPrefix) }
}

/** Dice typed ahead or several to a line are put each in its own box. */
function diceOf({ answer, reply }: Asked): string {
  if (/^[^\s,]+$/.test(String(answer ?? ''))) return String(answer)
  const { faces, natural, total } = reply as Rolled
  if (faces.length > 0) return faces.join('+')
  return natural === total ? `=${total}` : String(natural)
}

export function correctionOf(table: CampaignTable, entry: JournalEntry): ActionCall {
  const { steps, answers: given } = revisit(table, entry.step).asPlayed
  const { [DICE_AHEAD]: ahead, ...answers }: Answers = given
  for (const step of steps) {
    if (step.kind === 'asked' && step.question.kind === 'roll') answers[step.key] = diceOf(step)
  }
  return { id: CORRECT, answers: { ...answers, [STEP]: entry.step } }
}

/** The same questions, under the correction's own title. */
function* retitled(procedure: Procedure<unknown>): Procedure {
  for (let next = procedure.next(); !next.done;) {
    const step = next.value
    const isTitle = !Array.isArray(step) && step.kind === 'title'
    next = procedure.next(yield isTitle ? { ...step, text: `Correct: ${step.text}` } : step)
  }
}

const wordsOf = (entries: NewEntry[]): string =>
  JSON.stringify(entries.map(({ text, detail, audience }) => [text, detail, audience]))

export const correctAction: TableAction<CampaignTable> = {
  id: CORRECT,
  label: 'Correct',
  *run(table, { answers }) {
    const { origin, entries, asPlayed, then } = revisit(table, Number(answers?.[STEP]))
    yield* title(`Correct: ${origin.label}`)
    yield* retitled(procedureFor(then, { ...origin.call, answers }))

    const old = asPlayed.table
    const { differences, warnings } = mend(table, old.records.changes(), then.records.changes())
    const isAsItWas = wordsOf(old.entries) === wordsOf(then.entries)
    if (isAsItWas && table.records.changes().length === 0) {
      return yield* say('This is how it went. Change the dice or the target to see the difference.')
    }
    for (const difference of differences) yield* say(difference, 'plain')
    for (const warning of warnings) yield* say(warning, 'warn')
    if (differences.length + warnings.length === 0) yield* say('Only the log changes.')
    rewriteLog(table, entries, then.entries)
    const text = [`Corrected “${origin.label}”.`, ...differences, ...warnings].join(' ')
    table.log({ kind: 'ruling', text, audience: 'gm' })
  },
}
