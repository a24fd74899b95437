/** The entry of a job's thread. */
import { parentPort, workerData } from 'node:worker_threads'
import type { Loan, Owner } from '../jobs/job'
import { endingOf, valueOf } from '../jobs/messages'
import type { Ending, FromThread, ToThread } from '../jobs/messages'
import { StopFlag } from '../jobs/stop-flag'
import { cacheCode } from '../loading/code-cache'
import { perform } from '.'

const saveCode = cacheCode(import.meta.dirname, (workerData as { codeCache: string }).codeCache)

const post = (message: FromThread): void => parentPort?.postMessage(message)

let onLoan: ((ending: Ending<Loan>) => void) | undefined

const ownerWith = (stop: StopFlag): Owner => ({
  stop,
  report: (progress) => post({ kind: 'progress', progress }),
  send: (news) => post({ kind: 'news', news }),
  giveBack: (receipt) => post({ kind: 'give back', receipt }),
  borrow(access) {
    post({ kind: 'borrow', access })
    return new Promise<Ending<Loan>>((resolve) => (onLoan = resolve)).then(valueOf)
  },
})

parentPort?.on('message', (message: ToThread) => {
  if (message.kind === 'loan') return onLoan?.(message.ending)
  void endingOf(perform(message.order, ownerWith(new StopFlag(message.stop)))).then((ending) => {
    post({ kind: 'end', ending })
    saveCode().toArray()
  })
})
