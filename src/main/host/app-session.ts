import { EventEmitter } from 'node:events'
import type { Campaign } from '@main/campaign/campaign'
import { withRules } from '@main/rules'
import { lockFile, OldFile } from '@main/storage/file'
import { FileTrouble } from '@main/storage/trouble'
import type { Trouble } from '@shared/contract/app'
import type { JobKind } from '@shared/jobs'
import { messageOf, refuse } from '@shared/refusal'
import { CampaignHost } from './campaign-host'
import type { HostOptions } from './campaign-host'
import type { Runner } from './jobs/job'
import { Jobs } from './jobs/jobs'
import type { JobOptions } from './jobs/jobs'
import { isSameFile } from './paths'
import { onThisThread } from './tasks'
import type { TaskInput, TaskName, TaskResult } from './tasks'

export interface SessionOptions extends HostOptions {
  runner?: Runner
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
  readonly jobs: Jobs
  private readonly hostOptions: Required<Pick<HostOptions, 'backupFolder' | 'verifier'>>
  /** Known only just after a flush. Without it, no picture can be called unused. */
  private picturesInUse?: string[]
  private queue: Promise<unknown> = Promise.resolve()

  constructor(readonly options: SessionOptions) {
    super()
    this.jobs = new Jobs(options.runner ?? onThisThread)
    this.hostOptions = {
      verifier: async (backup) =>
        void (await this.run('backup', 'verifyBackup', backup, { isOneOff: true })),
      ...options,
    }
  }

  get host(): CampaignHost {
    return this.current ?? refuse('No campaign is open.')
  }

  /** Runs a long job. One that works on a campaign is given its `lender`. Null if it is stopped. */
  run<Name extends TaskName>(
    kind: JobKind,
    task: Name,
    input: TaskInput<Name>,
    options?: JobOptions,
  ): Promise<TaskResult<Name> | null> {
    return this.jobs.run(kind, { task, input }, options) as Promise<TaskResult<Name> | null>
  }

  isCurrent(opening: unknown): boolean {
    return this.current !== null && opening === this.opening
  }

  has(path: string): boolean {
    return this.current !== null && isSameFile(this.current.store.path, path)
  }

  /** If the file will not open, what was open stays open and the GM is told why. */
  open(path: string): Promise<void> {
    return this.afterFlush(async () => {
      if (!this.has(path)) await this.load(path)
    })
  }

  /** Opens a campaign that is made for the purpose. */
  create(make: () => Campaign | Promise<Campaign>): Promise<void> {
    return this.afterFlush(async () => {
      try {
        this.install(new CampaignHost(await make(), this.hostOptions))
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
      await this.stopBorrowers()
      this.release()
      if (!(await this.load(path, this.opening))) return
      await this.options.flush()
      this.opening++
      this.emit('changed')
    })
  }

  /** For whatever may close the campaign. Within it, use `load` and `release`. */
  afterFlush<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    return this.inTurn(async () => {
      await this.flush()
      try {
        return await work()
      } finally {
        this.picturesInUse = undefined
      }
    })
  }

  async load(path: string, opening?: number): Promise<boolean> {
    try {
      const host =
        (await withRules(() => this.openIfCurrent(path))) ?? (await this.openUpgraded(path))
      if (host) this.install(host, opening)
      this.emit('changed')
      return host !== undefined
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
    void this.stopBorrowers()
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

  private async stopBorrowers(): Promise<void> {
    if (this.current) await this.jobs.stopBorrowers(this.current.lender)
  }

  private async flush(): Promise<void> {
    if (!this.current) return
    // What the window saves would wait for a job, and it may start another meanwhile.
    await this.stopBorrowers()
    this.picturesInUse = await this.options.flush()
    await this.stopBorrowers()
  }

  private openIfCurrent(path: string): CampaignHost | undefined {
    try {
      return CampaignHost.open(path, { ...this.hostOptions, leavesOld: true })
    } catch (error) {
      if (!(error instanceof OldFile)) throw error
    }
  }

  /** Undefined if the GM stops it, which leaves the file as it was. */
  private async openUpgraded(path: string): Promise<CampaignHost | undefined> {
    const { backupFolder, verifier } = this.hostOptions
    const unlock = lockFile(path)
    const backups = await this.run('upgrade', 'upgrade', { path, backupFolder }).finally(unlock)
    if (!backups) return undefined
    // Damage that the last release played through must not keep the campaign from opening.
    for (const backup of backups) Promise.try(verifier, backup).catch(() => undefined)
    // Play has gone on meanwhile.
    await this.flush()
    return CampaignHost.open(path, this.hostOptions)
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
