import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { WorkerOptions } from 'node:worker_threads'

type JobKind = 'exchange' | 'forecast' | 'printout'

/** A campaign's long jobs, one of each kind at a time. */
export class Jobs {
  private readonly running = new Map<JobKind, AbortController>()

  /** Cancels the last of its kind. A job that is cancelled gives null. */
  async run<Result>(
    kind: JobKind,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result | null> {
    this.cancel(kind)
    const controller = new AbortController()
    this.running.set(kind, controller)
    try {
      const result = await work(controller.signal)
      return controller.signal.aborted ? null : result
    } catch (error) {
      if (controller.signal.aborted) return null
      throw error
    }
  }

  cancel(kind: JobKind): void {
    this.running.get(kind)?.abort()
  }

  cancelAll(): void {
    for (const controller of this.running.values()) controller.abort()
  }
}

interface ThreadOptions<Message> extends WorkerOptions {
  signal?: AbortSignal
  onMessage?(message: Message): void
}

/** Runs a script to its end on a thread of its own, which can be stopped at any moment. */
export async function runThread<Message>(
  path: string,
  { signal, onMessage, ...options }: ThreadOptions<Message>,
): Promise<void> {
  const worker = new Worker(path, options).on('message', (message) => onMessage?.(message))
  try {
    await once(worker, 'exit', { signal })
  } finally {
    void worker.removeAllListeners('message').terminate()
  }
}
