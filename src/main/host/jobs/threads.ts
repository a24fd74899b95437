import { Worker } from 'node:worker_threads'
import type { Order, Owner, Runner } from './job'
import { endingOf, valueOf } from './messages'
import type { Ending, FromThread, ToThread } from './messages'

/** One job often follows another, as an import does its preview. After this, the memory is freed. */
const KEPT_MS = 20_000

/** For a thread to save its compiled code. */
const SAVING_MS = 200

/** Rejects if the thread ends before the task does. */
function runOn(worker: Worker, order: Order, owner: Owner): Promise<Ending> {
  const { promise, resolve, reject } = Promise.withResolvers<Ending>()
  const post = (message: ToThread): void => worker.postMessage(message)
  let failure: unknown = new Error('The job was stopped.')
  worker.on('error', (error) => (failure = error)).on('exit', () => reject(failure))
  worker.on('message', (message: FromThread) => {
    if (message.kind === 'progress') owner.report(message.progress)
    else if (message.kind === 'news') owner.send(message.news)
    else if (message.kind === 'give back') owner.giveBack(message.receipt)
    else if (message.kind === 'end') resolve(message.ending)
    else
      void endingOf(owner.borrow(message.access)).then((ending) => post({ kind: 'loan', ending }))
  })
  post({ kind: 'order', order, stop: owner.stop.cell })
  return promise.finally(() => {
    for (const event of ['error', 'exit', 'message']) worker.removeAllListeners(event)
  })
}

/** Runs each task on a thread of its own. `script` is the built `tasks/thread.ts`. */
export function onThreads(script: string, codeCache: string): Runner {
  const idle = new Map<Worker, { heapMb?: number; timer: NodeJS.Timeout }>()

  function take({ heapMb }: Order): Worker {
    for (const [worker, kept] of idle) {
      if (kept.heapMb !== heapMb) continue
      clearTimeout(kept.timer)
      idle.delete(worker)
      return worker
    }
    return new Worker(script, {
      workerData: { codeCache },
      resourceLimits: { maxOldGenerationSizeMb: heapMb },
    })
  }

  function keep(worker: Worker, { heapMb, isOneOff }: Order): void {
    const timer = setTimeout(
      () => idle.delete(worker) && worker.terminate(),
      isOneOff ? SAVING_MS : KEPT_MS,
    )
    idle.set(worker, { heapMb, timer })
  }

  return async (order, owner, signal) => {
    const worker = take(order)
    let isKilled = false
    const stop = (): void => {
      isKilled = owner.stop.raise()
      if (isKilled) void worker.terminate()
    }
    signal.addEventListener('abort', stop)
    const ending = await runOn(worker, order, owner).finally(() =>
      signal.removeEventListener('abort', stop),
    )
    if (!isKilled) keep(worker, order)
    return valueOf(ending)
  }
}
