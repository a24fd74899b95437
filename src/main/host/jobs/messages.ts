import { FileTrouble } from '@main/storage/trouble'
import type { Remedy } from '@shared/contract/app'
import type { Progress } from '@shared/jobs'
import { messageOf, Refusal } from '@shared/refusal'
import type { Access, Loan, Order, Receipt } from './job'

/** A promise's end, in a form that keeps an error's class on the way between threads. */
export type Ending<Value = unknown> =
  { value: Value } | { refusal: string; remedy?: Remedy } | { error: unknown }

export type ToThread =
  | { kind: 'order'; order: Order; stop: Int32Array<SharedArrayBuffer> }
  | { kind: 'loan'; ending: Ending<Loan> }

export type FromThread =
  | { kind: 'progress'; progress: Progress }
  | { kind: 'news'; news: unknown }
  | { kind: 'borrow'; access: Access }
  | { kind: 'give back'; receipt?: Receipt }
  | { kind: 'end'; ending: Ending }

export const endingOf = <Value>(work: Promise<Value>): Promise<Ending<Value>> =>
  work.then(
    (value) => ({ value }),
    (error: unknown) => {
      if (error instanceof FileTrouble) return { refusal: error.message, remedy: error.remedy }
      if (error instanceof Refusal) return { refusal: error.message }
      // SQLite's errors are not of a class that can be cloned.
      return {
        error: Object.assign(new Error(messageOf(error)), { stack: (error as Error).stack }),
      }
    },
  )

export function valueOf<Value>(ending: Ending<Value>): Value {
  if ('value' in ending) return ending.value
  if ('error' in ending) throw ending.error
  const { refusal, remedy } = ending
  throw remedy ? new FileTrouble(refusal, remedy) : new Refusal(refusal)
}
