import type { Dispatcher } from '@main/campaign/core/dispatcher'
import type { BackupManager } from '../backups/backup-manager'
import type { Access, Loan, Receipt } from './job'

export interface Lent extends Loan {
  end(receipt?: Receipt): void
}

/**
 * Lends a campaign's file to one task at a time. SQLite would make the main thread wait for the
 * task's locks, so requests wait here instead: writes for any loan, and reads for a writer.
 */
export class Lender {
  private current?: { access: Access; ended: Promise<void> }

  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly backups: BackupManager,
  ) {}

  /** At once if nothing stands in the way, and otherwise in the order asked. */
  async when<Result>(need: Access, work: () => Result): Promise<Awaited<Result>> {
    if (need === 'writing' && this.backups.wouldHoldUp) await this.backups.untilBased()
    while (this.current && [need, this.current.access].includes('writing')) await this.current.ended
    return await work()
  }

  lend(access: Access): Promise<Lent> {
    return access === 'reading' ? this.begin(access) : this.lendForWriting()
  }

  private async begin(access: Access): Promise<Lent> {
    while (this.current) await this.current.ended
    const { store } = this.dispatcher
    const outsideChange = store.outsideChange()
    if (outsideChange) throw outsideChange
    const { promise: ended, resolve } = Promise.withResolvers<void>()
    this.current = { access, ended }
    store.isLent = access === 'writing'
    return {
      path: store.path,
      end: () => {
        this.current = undefined
        resolve()
      },
    }
  }

  private async lendForWriting(): Promise<Lent> {
    const { dispatcher, backups } = this
    const { logs, resume } = await backups.pause()
    try {
      const lent = await this.begin('writing')
      const end = (receipt?: Receipt): void => {
        lent.end()
        resume(receipt)
        if (dispatcher.store.takeBack(receipt?.position) && receipt)
          dispatcher.catchUp(receipt.touched)
      }
      return { ...lent, logs: logs(), end }
    } catch (error) {
      resume()
      throw error
    }
  }
}
