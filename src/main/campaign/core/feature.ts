import type { z } from 'zod'
import type { Action } from '@main/rules/core/action'
import type { Phrase } from '@main/rules/core/phrase'
import type { Kind } from '@main/rules/core/records'
import type { Ruleset } from '@main/rules/core/ruleset'
import type { Timer } from '@main/rules/core/timer'
import type { ReplyOf, Requests } from '@shared/contract/request'
import type { CampaignTable } from './campaign-table'
import type { Dispatcher } from './dispatcher'

export type Handler<Input = unknown, Reply = unknown> =
  | { kind: 'view'; run(table: CampaignTable, input: Input): Reply }
  | { kind: 'slow view'; run(table: CampaignTable, input: Input): Generator<void, Reply> }
  | { kind: 'dispatcher'; run(dispatcher: Dispatcher, input: Input): Reply }

/** Reads the campaign. A window can watch it, and whatever it edits is thrown away. */
export const view = <Input, Reply>(
  run: (table: CampaignTable, input: Input) => Reply,
): Handler<Input, Reply> => ({ kind: 'view', run })

/** One that may take longer than a frame. Watched, it waits for a lull and gives way where it yields. */
export const slowView = <Input, Reply>(
  run: (table: CampaignTable, input: Input) => Generator<void, Reply>,
): Handler<Input, Reply> => ({ kind: 'slow view', run })

/** For the few requests that manage their own drafts and steps. */
export const withDispatcher = <Input, Reply>(
  run: (dispatcher: Dispatcher, input: Input) => Reply,
): Handler<Input, Reply> => ({ kind: 'dispatcher', run })

/** Edits the campaign, as one undo step. It may set a better `table.label`. */
export const command = <Input, Reply>(
  label: string,
  run: (table: CampaignTable, input: Input) => Reply,
): Handler<Input, Reply> =>
  withDispatcher((dispatcher, input) => dispatcher.transact(label, (table) => run(table, input)))

export type Handlers<Of extends Requests> = {
  [Name in keyof Of]: Handler<z.output<Of[Name]['schema']>, ReplyOf<Of[Name]>>
}

/** One part of a campaign, such as the Road or the journal: what it stores and can do. */
export interface Feature<Of extends Requests = Record<never, never>> {
  handlers: Handlers<Of>
  /** Every kind of record that it keeps. */
  kinds?(ruleset: Ruleset): Kind[]
  actions?: Action<CampaignTable>[]
  phrases?: Phrase<CampaignTable>[]
  /** Whatever it keeps that follows the clock. */
  timers?: Timer<CampaignTable>[]
  /** Runs before every commit, so it must be cheap when there is nothing for it to do. */
  followUp?(table: CampaignTable): void
  /** Sets up a new campaign. */
  initialise?(table: CampaignTable): void
  /** Adds its share of the ruleset's sample campaign, after the cast. */
  addSample?(table: CampaignTable): void
}
