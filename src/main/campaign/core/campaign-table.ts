import type { Action } from '@main/rules/core/action'
import type { Board } from '@main/rules/core/board'
import type { Calendar } from '@main/rules/core/calendar/calendar'
import type { Character } from '@main/rules/core/character'
import type { Random } from '@main/rules/core/dice/evaluate'
import type { Phrase } from '@main/rules/core/phrase'
import type { TableState } from '@main/rules/core/plain-table'
import type { Kind } from '@main/rules/core/records'
import type { Ruleset } from '@main/rules/core/ruleset'
import type { Table } from '@main/rules/core/table'
import type { Timer } from '@main/rules/core/timer'
import type { RecordSource } from '@main/storage/records'
import type { Store } from '@main/storage/store'
import type { Format } from '@main/storage/upgrade'
import type { Role } from '@shared/characters'
import type { NewEntry } from '@shared/log'
import type { OnMap } from '@shared/calls'
import type { Ref } from '@shared/ref'
import type { Draft } from './draft'
import type { UnreadableRecords } from './unreadable'

/** The rules' table over a draft of a campaign: what a command, an action or a view works with. */
export interface CampaignTable extends Table {
  readonly ruleset: Ruleset
  readonly records: Draft
  /** Setting it turns to another part of the party, and moves nobody. */
  here: Ref
  /** Where foes who are brought in appear: here, unless the GM is looking at another map. */
  inView: Ref
  /** What the GM pointed at to start this action. */
  onMap?: OnMap
  /** For the log, the history and pictures. A view that reads it is refreshed after every step. */
  readonly store: Store
  /** For trying things out on another draft, such as one of an earlier time. */
  readonly drafts: Drafts
  /** What has been logged, stamped with the time as it then was. */
  readonly entries: NewEntry[]
  /** Those entries that tell of a group's action, and will be logged as one. */
  readonly asOne: Set<NewEntry>
  /** Whom the GM has selected, for a command that says “them”. */
  selected: string[]
  /** What Undo will call this step. */
  label: string
  /** Without loading the characters. */
  names(role: Role): string[]
  /** The party and whoever is here, copied out for a forecast that must not touch the campaign. */
  copyOfState(): TableState
}

/** The dispatcher, less its power to commit. */
export interface Drafts {
  readonly ruleset: Ruleset
  readonly registry: Registry
  readonly unreadable: UnreadableRecords
  draft(source?: RecordSource, idPrefix?: string): CampaignTable
}

/** The parts of the table that features supply. */
interface TableParts {
  calendarOf(table: CampaignTable): Calendar
  locationOf(table: CampaignTable, who: Character): Ref | null
  boardOf(table: CampaignTable): Board | null
  sessionIdOf(table: CampaignTable): string | null
}

/** All that a campaign can hold and do, gathered from its ruleset and its features. */
export interface Registry extends TableParts {
  kinds: Kind[]
  kindNamed(kind: string): Kind | undefined
  format: Format
  actions: Action<CampaignTable>[]
  phrases: Phrase<CampaignTable>[]
  timers: Timer<CampaignTable>[]
  /** Run just before each commit, so that a feature can follow changes made by another. */
  followUps: ((table: CampaignTable) => void)[]
  random: Random
}
