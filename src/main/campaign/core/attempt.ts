import type { Made } from '@main/rules/core/action'
import { throwDice, throwing } from '@main/rules/core/dice/evaluate'
import type { Random } from '@main/rules/core/dice/evaluate'
import { parsed } from '@main/rules/core/dice/parse'
import type { RollQuestion } from '@main/rules/core/procedure'
import { replay } from '@main/rules/core/replay'
import type { Replay, ReplayOptions } from '@main/rules/core/replay'
import type { RecordSource } from '@main/storage/records'
import type { ActionCall } from '@shared/calls'
import { Refusal, refuse } from '@shared/refusal'
import type { CampaignTable, Drafts } from './campaign-table'
import type { Dispatcher } from './dispatcher'
import { procedureFor } from './procedures'

/** An action played on a draft as far as its answers go. */
export interface Attempt extends Replay<Made> {
  table: CampaignTable
  /** The call that repeats this attempt exactly. */
  call: ActionCall
}

export type DiceSupply = NonNullable<ReplayOptions['diceFor']>

/** The faces of a roll thrown by the app, as they would have been typed. */
export const thrownBy = (random: Random, { dice }: RollQuestion): string =>
  throwDice(parsed(dice), throwing(random)).faces.join('+')

const hasBadDice = ({ waitingFor }: Replay): boolean =>
  waitingFor?.question.kind === 'roll' && waitingFor.problem !== undefined

export function attempt(
  dispatcher: Drafts,
  call: ActionCall,
  {
    diceFor,
    source,
    idPrefix,
  }: { diceFor?: DiceSupply; source?: RecordSource; idPrefix?: string } = {},
): Attempt {
  const run = (options: ReplayOptions): Attempt => {
    const table = dispatcher.draft(source, idPrefix)
    const procedure = procedureFor(table, call)
    const played = replay(procedure, call.answers ?? {}, options)
    table.label = played.title ?? table.label
    return { ...played, table, call: { ...call, answers: played.answers } }
  }
  const supplied = new Set<string | undefined>()
  const asTyped = run({ diceFor: (question, key) => (supplied.add(key), diceFor?.(question, key)) })
  // Asked again, a supply would give other dice in place of its bad ones.
  if (!hasBadDice(asTyped) || supplied.has(asTyped.waitingFor?.key)) return asTyped
  // Spaces part rolls, but where that makes no sense "3 4" was meant as two faces.
  try {
    const asFaces = run({ diceFor, spacedFaces: true })
    return hasBadDice(asFaces) ? asTyped : asFaces
  } catch (error) {
    if (error instanceof Refusal) return asTyped
    throw error
  }
}

/** Applies an action with nobody to ask: every fallback is taken, and a gap is a refusal. */
export function perform(dispatcher: Dispatcher, call: ActionCall, diceFor: DiceSupply): Attempt {
  const tried = attempt(dispatcher, call, { diceFor })
  if (tried.waitingFor) {
    const { problem, question } = tried.waitingFor
    const isObjection = question.kind === 'objection'
    refuse(problem ?? (isObjection ? question.label : `“${question.label}” needs an answer.`))
  }
  dispatcher.commit(tried.table, tried.call)
  return tried
}
