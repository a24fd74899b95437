import { join } from 'node:path'
import { app, nativeTheme } from 'electron'
import type { BrowserWindow } from 'electron'
import { AppSession } from '@main/host/app-session'
import type { CampaignHost } from '@main/host/campaign-host'
import { onThreads } from '@main/host/jobs/threads'
import { rulesets } from '@main/rules'
import type { AppView, Preferences } from '@shared/contract/app'
import type { Notices } from '@shared/contract/bridge'
import type { RulesetInfo } from '@shared/contract/rulebook'
import { codeCacheOf } from './code-cache'
import { loadSettings, saveSettings } from './settings'

const MOST_RECENT = 8

/** A page that hangs must not keep the app from closing. */
const LONGEST_FLUSH_MS = 10_000

const infoOf = ({ id, name, blurb, credit, icon, words, isFile }: RulesetInfo): RulesetInfo => ({
  id,
  name,
  blurb,
  credit,
  icon,
  words,
  isFile,
})

/** Joins the session to the GM's window and to this computer's settings. */
export class Shell {
  readonly settings = loadSettings()
  readonly session = new AppSession({
    // Away from the campaigns, which may lie in a synced folder.
    backupFolder: process.env.BOTHY_BACKUPS ?? join(app.getPath('userData'), 'backups'),
    runner: onThreads(join(app.getAppPath(), 'out', 'main', 'thread.js'), codeCacheOf('jobs')),
    flush: () => this.flush(),
  })
  window: BrowserWindow | null = null
  /** Each gives the pictures that something outside the campaign may yet show. */
  readonly pictureUsers: (() => string[])[] = []
  private flushes = 0
  private endFlush?: (pictures: string[]) => void

  constructor() {
    nativeTheme.themeSource = this.settings.preferences.theme
    this.session.on('changed', () => this.changed())
    this.session.jobs.on('changed', () => this.tell('jobs', this.session.jobs.view))
    this.session.on('closing', (host) => this.noteRecent(host))
    this.session.on('opened', (host) => {
      host.on('views', (views) => this.tell('views', views))
      host.on('rules', () => this.changed())
      this.settings.last = host.store.path
      this.noteRecent(host)
    })
  }

  /** Take it before any `await`, after which another campaign may be open. */
  get host(): CampaignHost {
    return this.session.host
  }

  get view(): AppView {
    const { current, opening, trouble } = this.session
    const { store, ruleset } = current?.campaign.dispatcher ?? {}
    return {
      version: app.getVersion(),
      campaign:
        store && ruleset
          ? { id: store.id, path: store.path, opening, ruleset: infoOf(ruleset) }
          : null,
      trouble,
      recent: this.settings.recent,
      rulesets,
      preferences: this.settings.preferences,
    }
  }

  /** At once, unless a long job is committing. */
  async whenReadable<Result>(read: () => Result): Promise<Awaited<Result>> {
    return await (this.session.current ? this.host.lender.when('reading', read) : read())
  }

  tell<Name extends keyof Notices>(name: Name, content: Notices[Name]): void {
    if (this.window?.isDestroyed() === false) {
      this.window.webContents.send('gm:notice', name, content)
    }
  }

  /** Back to the welcome screen. */
  closeCampaign(): Promise<void> {
    this.settings.last = null
    return this.session.close()
  }

  /** Lets go of the campaign, remembering it for the next launch. */
  shutDown(): void {
    this.session.release()
    saveSettings(this.settings)
  }

  /** The window's answer to the `flush` notice. */
  flushed(flush: number, pictures: string[]): void {
    if (flush === this.flushes) this.endFlush?.(pictures)
  }

  forget(path: string): void {
    this.settings.recent = this.settings.recent.filter((each) => each.path !== path)
    this.changed()
  }

  prefer(preferences: Partial<Preferences>): void {
    Object.assign(this.settings.preferences, preferences)
    nativeTheme.themeSource = this.settings.preferences.theme
    this.changed()
  }

  private async flush(): Promise<string[] | undefined> {
    const page = this.window?.isDestroyed() === false ? this.window.webContents : undefined
    if (!page || page.isLoading() || page.isCrashed()) return
    const { promise, resolve } = Promise.withResolvers<string[] | undefined>()
    const timer = setTimeout(() => resolve(undefined), LONGEST_FLUSH_MS)
    this.endFlush = resolve
    this.tell('flush', ++this.flushes)
    const pictures = await promise
    clearTimeout(timer)
    return pictures?.concat(this.pictureUsers.flatMap((user) => user()))
  }

  private noteRecent({ campaign, store }: CampaignHost): void {
    const entry = {
      path: store.path,
      name: campaign.request('campaign.name'),
      ruleset: campaign.dispatcher.ruleset.name,
    }
    const others = this.settings.recent.filter(({ path }) => path !== entry.path)
    this.settings.recent = [entry, ...others].slice(0, MOST_RECENT)
  }

  private changed(): void {
    saveSettings(this.settings)
    this.tell('app', this.view)
  }
}
