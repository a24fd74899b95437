import type { Campaign } from '@main/campaign/campaign'
import type { Checkpoint } from '@main/exchange/checkpoint'
import { withRules } from '@main/rules'
import { extendChangeLog } from '@main/storage/backups/change-log'
import { messageOf } from '@shared/refusal'
import type { Access, Loan, Owner, Receipt } from '../jobs/job'

const REPORT_EVERY_MS = 50

/** What a task works with, on its own thread. */
export class Task {
  private campaign?: Campaign
  private reportedAt = -Infinity

  constructor(readonly owner: Owner) {}

  readonly checkpoint: Checkpoint = (doing, share): undefined => {
    this.owner.stop.check()
    if (performance.now() - this.reportedAt < REPORT_EVERY_MS) return
    this.reportedAt = performance.now()
    this.owner.report({ doing, share })
  }

  /** For a stretch of work that cannot tell how far on it is. */
  begin(doing: string): void {
    this.owner.report({ doing, share: 0 })
  }

  /** Nothing in the campaign changes meanwhile. */
  async reading<Result>(work: (campaign: Campaign) => Result): Promise<Awaited<Result>> {
    const { campaign } = await this.borrow('reading')
    try {
      return await work(campaign)
    } finally {
      this.owner.giveBack()
    }
  }

  /** One transaction, as durable as the main thread's. It can be stopped until it commits. */
  async writing<Result>(work: (campaign: Campaign) => Result): Promise<Result> {
    const { campaign, logs } = await this.borrow('writing')
    const { dispatcher } = campaign
    const { store } = dispatcher
    const receipt: Receipt = { position: '', touched: [] }
    dispatcher.onChange((touched) => (receipt.touched = [...receipt.touched, ...touched]))
    store.onCommit = (operations) => {
      if (!logs) return
      const line = { operations, note: logs.note, position: store.position, takenAt: Date.now() }
      try {
        for (const basePath of logs.basePaths) extendChangeLog(basePath, line)
      } catch (error) {
        receipt.logFailure = messageOf(error)
      }
    }
    const result = store.transaction(() => {
      const made = work(campaign)
      this.owner.stop.shield()
      return made
    })
    this.owner.giveBack({ ...receipt, position: store.history.position })
    return result
  }

  close(): void {
    this.campaign?.close()
  }

  private async borrow(access: Access): Promise<Loan & { campaign: Campaign }> {
    const loan = await this.owner.borrow(access)
    this.owner.stop.check()
    // Here, since a task that borrows nothing should not have to load all of this.
    const { openCampaign } = await import('@main/campaign/open')
    this.campaign ??= await withRules(() => openCampaign(loan.path, { isBorrowed: true }))
    return { ...loan, campaign: this.campaign }
  }
}

/** In memory that threads share, so that handing it over copies nothing. */
export function shared(content: string | Uint8Array): Uint8Array {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content
  const copy = new Uint8Array(new SharedArrayBuffer(bytes.length))
  copy.set(bytes)
  return copy
}
