/** What passes between a task and the main thread. All of it can be cloned. */
import type { BackupNote } from '@main/storage/backups/folder'
import type { Progress } from '@shared/jobs'
import type { StopFlag } from './stop-flag'

export type Access = 'reading' | 'writing'

/** The open campaign's file, lent to a task that opens a connection of its own. */
export interface Loan {
  path: string
  /** The change logs that whatever it stores must be added to. */
  logs?: { basePaths: string[]; note: BackupNote }
}

/** What a task stored. */
export interface Receipt {
  position: string
  /** As `Dispatcher.onChange` names it. */
  touched: string[]
  /** Why the change logs lack it, if they do. */
  logFailure?: string
}

/** The main thread, as a task sees it. */
export interface Owner {
  stop: StopFlag
  report(progress: Progress): void
  /** Sends part of the result ahead. */
  send(news: unknown): void
  borrow(access: Access): Promise<Loan>
  giveBack(receipt?: Receipt): void
}

export interface Order {
  task: string
  input: unknown
  /** With more than this in use, the task fails. */
  heapMb?: number
  /** No job is likely to follow it, so its thread is not kept. */
  isOneOff?: boolean
}

/** Settles only when the task has let go of every file, even if it was stopped. */
export type Runner = (order: Order, owner: Owner, signal: AbortSignal) => Promise<unknown>
