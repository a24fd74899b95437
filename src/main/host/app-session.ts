import { EventEmitter } from 'node:events'
import type { Campaign } from '@main/campaign/campaign'
import { FileTrouble } from '@main/storage/trouble'
import type { Trouble } from '@shared/contract/app'
import { messageOf, refuse } from '@shared/refusal'
import { CampaignHost } from './campaign-host'
import type { HostOptions } from './campaign-host'
import { isSameFile } from './paths'

export interface SessionOptions extends HostOptions {
  /**
   * Has the window send whatever has been typed and not yet saved. Gives the pictures that are in
   * use outside the campaign, or nothing if the window did not answer.
   */
  flush(): Promise<string[] | undefined>
}

interface Events {
  opened: [CampaignHost]
  closing: [CampaignHost]
  /** Which campaign is open, or what is wrong. */
  changed: []
}

/** What the app has open: one campaign at most. None is closed before the window has saved to it. */
export class AppSession extends EventEmitter<Events> {
  current: CampaignHost | null = null
  /** Counts the openings. A request names the one that it was made in, and reaches no other. */
  opening = 0
  trouble: Trouble | null = null
  /** Known only just after a flush. Without it, no picture can be called unused. */
  private picturesInUse?: string[]
  private queue: Promise<unknown> = Promise.resolve()

  constructor(readonly options: SessionOptions) {
    super()
  }

  get host(): CampaignHost {
    return this.current ?? refuse('No campaign is open.')
  }

  isCurrent(opening: unknown): boolean {
    return this.current !== null && opening === this.opening
  }

  has(path: string): boolean {
    return this.current !== null && isSameFile(this.current.store.path, path)
  }

  /** If the file will not open, what was open stays open and the GM is told why. */
  open(path: string): Promise<void> {
    return this.afterFlush(() => {
      if (!this.has(path)) this.load(path)
    })
  }

  /** Opens a campaign that is made for the purpose. */
  create(make: () => Campaign | Promise<Campaign>): Promise<void> {
    return this.afterFlush(async () => {
      try {
        this.install(new CampaignHost(await make(), this.options))
      } finally {
        this.emit('changed')
      }
    })
  }

  close(): Promise<void> {
    return this.afterFlush(() => {
      this.release()
      this.emit('changed')
    })
  }

  /**
   * Moves play to a file that holds the same campaign. What the window could not save to the last
   * one, it saves to this.
   */
  carryOn(path: string): Promise<void> {
    return this.inTurn(async () => {
      this.release()
      if (!this.load(path, this.opening)) return
      await this.options.flush()
      this.opening++
      this.emit('changed')
    })
  }

  /** For whatever may close the campaign. Within it, use `load` and `release`. */
  afterFlush<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    return this.inTurn(async () => {
      if (this.current) this.picturesInUse = await this.options.flush()
      try {
        return await work()
      } finally {
        this.picturesInUse = undefined
      }
    })
  }

  load(path: string, opening?: number): boolean {
    try {
      this.install(CampaignHost.open(path, this.options), opening)
      this.emit('changed')
      return true
    } catch (error) {
      this.trouble = null
      this.report(path, error)
      return false
    }
  }

  /** Lets go of the file at once. */
  release(): void {
    const host = this.current
    if (!host) return
    try {
      this.emit('closing', host)
      if (this.picturesInUse && !host.store.outsideChange())
        host.store.sweepPictures(this.picturesInUse)
    } catch (error) {
      // A file too damaged to read must still be let go of.
      console.error(error)
    }
    this.current = null
    host.removeAllListeners().close()
  }

  dismissTrouble(): void {
    this.trouble = null
    this.emit('changed')
  }

  private report(path: string, error: unknown, message = messageOf(error)): void {
    if (this.trouble?.message === message) return
    this.trouble = { path, message, remedy: error instanceof FileTrouble ? error.remedy : null }
    this.emit('changed')
  }

  private install(host: CampaignHost, opening = this.opening + 1): void {
    this.release()
    this.current = host
    this.opening = opening
    this.trouble = null
    host.on('trouble', (error, message) => {
      // A backup that fails because the file was taken is the lesser news.
      const change = host.store.outsideChange()
      this.report(host.store.path, change ?? error, change?.message ?? message)
    })
    host.guard()
    this.emit('opened', host)
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.queue.then(work)
    this.queue = done.catch(() => undefined)
    return done
  }
}
