import { EventEmitter } from 'node:events'
import type { JobKind, JobsView, Progress } from '@shared/jobs'
import { refuse } from '@shared/refusal'
import type { Order, Owner, Runner } from './job'
import type { Lender, Lent } from './lender'
import { StopFlag } from './stop-flag'

export interface JobOptions extends Pick<Order, 'heapMb' | 'isOneOff'> {
  /** Of the campaign that it works on. */
  lender?: Lender
  onNews?(news: never): void
}

interface Running extends JobOptions {
  kind: JobKind
  controller: AbortController
  ended: Promise<void>
  progress?: Progress
}

/** The long jobs that are under way. */
export class Jobs extends EventEmitter<{ changed: [] }> {
  private readonly running = new Set<Running>()

  constructor(private readonly runner: Runner) {
    super()
  }

  get view(): JobsView {
    return [...this.running].map(({ kind, progress }) => ({ kind, progress }))
  }

  /** Null if it was stopped. One that was too far on to stop gives its result. */
  async run(kind: JobKind, order: Order, options: JobOptions = {}): Promise<unknown> {
    const { promise: ended, resolve } = Promise.withResolvers<void>()
    const job: Running = { ...options, kind, controller: new AbortController(), ended }
    const { signal } = job.controller
    const { heapMb, isOneOff } = options
    const owner = this.ownerOf(job)
    this.running.add(job)
    this.emit('changed')
    try {
      return await this.runner({ ...order, heapMb, isOneOff }, owner, signal)
    } catch (error) {
      if (signal.aborted) return null
      throw error
    } finally {
      this.running.delete(job)
      resolve()
      this.emit('changed')
      owner.giveBack()
    }
  }

  stop(kind: JobKind): void {
    for (const job of this.running) if (job.kind === kind) job.controller.abort()
  }

  /** Resolves when none of them has the campaign's file open. */
  async stopBorrowers(lender: Lender): Promise<void> {
    const borrowers = [...this.running].filter((job) => job.lender === lender)
    for (const { controller } of borrowers) controller.abort()
    await Promise.all(borrowers.map(({ ended }) => ended))
  }

  private ownerOf(job: Running): Owner {
    let lent: Lent | undefined
    const owner: Owner = {
      stop: new StopFlag(),
      report: (progress) => {
        job.progress = progress
        this.emit('changed')
      },
      send: (news) => job.controller.signal.aborted || job.onNews?.(news as never),
      borrow: async (access) => {
        const { path, logs } = (lent = await (job.lender ?? refuse('No campaign is open.')).lend(
          access,
        ))
        // It may have been stopped while it waited its turn.
        if (!this.running.has(job)) owner.giveBack()
        return { path, logs }
      },
      giveBack(receipt) {
        const ending = lent
        lent = undefined
        ending?.end(receipt)
      },
    }
    return owner
  }
}
