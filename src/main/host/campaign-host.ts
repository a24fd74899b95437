import { EventEmitter } from 'node:events'
import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises'
import { isSlowView } from '@main/campaign/campaign'
import type { Campaign } from '@main/campaign/campaign'
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import { EVERYTHING } from '@main/campaign/core/reads'
import { Watches } from '@main/campaign/core/watches'
import { openCampaign } from '@main/campaign/open'
import { backUpBeforeUpgrade, verifyBackup } from '@main/storage/backups/take'
import type { Store } from '@main/storage/store'
import { FileTrouble } from '@main/storage/trouble'
import type { CampaignRequestName } from '@shared/contract'
import type { Notices, Outcome } from '@shared/contract/bridge'
import type { Unreadable } from '@shared/contract/records'
import { WIRES } from '@shared/map/wire'
import type { Wire } from '@shared/map/wire'
import { messageOf } from '@shared/refusal'
import { BackupManager } from './backups/backup-manager'
import type { Verifier } from './backups/backup-manager'
import { scheduleBackups } from './backups/schedule'
import { Lender } from './jobs/lender'
import { failure, outcomeOf } from './outcome'

export interface HostOptions {
  backupFolder: string
  verifier?: Verifier
  /** Takes no lock, so the app may have the campaign open too. */
  readOnly?: boolean
  /** See `OpenOptions`. */
  leavesOld?: boolean
}

interface Events {
  /** Fresh replies to watched requests. */
  views: [Notices['views']]
  /** Another version of the game file is in force. */
  rules: []
  trouble: [error: unknown, message: string]
}

const BULKY_VIEWS: Partial<Record<string, Wire>> = {
  'map.walls': 'json',
  'map.terrain': 'json',
  'map.glows': 'json',
  'map.revealed': 'region',
  'map.inSight': 'region',
} satisfies Partial<Record<CampaignRequestName, Wire>>

const packed = (outcome: Outcome, wire?: Wire): Outcome =>
  outcome.ok && wire ? { ok: true, value: WIRES[wire].pack(outcome.value), wire } : outcome

/** From a window's first watch until it has asked for the whole screen, and until it has drawn it. */
const FIRST_VIEWS_MS = 100
const FIRST_SCREEN_MS = 400

const CHECK_FILE_EVERY_MS = 2000

/** An open campaign, as the window and the command line both reach it. */
export class CampaignHost extends EventEmitter<Events> {
  readonly store: Store
  readonly backups: BackupManager
  readonly lender: Lender
  private readonly fresh: Notices['views'] = []
  private watches?: Watches<number>
  private stopGuarding?: () => void

  constructor(
    readonly campaign: Campaign,
    { backupFolder, verifier = verifyBackup }: HostOptions,
  ) {
    super()
    this.store = campaign.dispatcher.store
    campaign.dispatcher.onChange((touched) => {
      if (touched.has(EVERYTHING)) setImmediate(() => this.emit('rules'))
    })
    this.backups = new BackupManager(campaign, backupFolder, verifier, (error) =>
      this.emit('trouble', error, `No backup was made. ${messageOf(error)}`),
    )
    this.lender = new Lender(campaign.dispatcher, this.backups)
  }

  static open(path: string, options: HostOptions): CampaignHost {
    const campaign = openCampaign(path, {
      readOnly: options.readOnly,
      leavesOld: options.leavesOld,
      beforeUpgrade(file) {
        const backup = backUpBeforeUpgrade(options.backupFolder, file)
        // Damage that the last release played through must not keep the campaign from opening.
        Promise.try(options.verifier ?? verifyBackup, backup).catch(() => undefined)
      },
    })
    return new CampaignHost(campaign, options)
  }

  request(name: string, input: unknown): unknown {
    try {
      return this.campaign.dispatch(name, input)
    } catch (error) {
      if (error instanceof FileTrouble) this.emit('trouble', error, error.message)
      throw error
    }
  }

  /** Replies now, and again through `views` whenever what it read has changed. */
  watch(key: number, name: string, input: unknown): Outcome {
    const { campaign, fresh } = this
    this.watches ??= this.startWatching()
    let last: Outcome | undefined
    const give = (outcome: Outcome): void => {
      // The bulky views of a map give the very same value for as long as it holds.
      const isSame = last?.ok && outcome.ok && last.value === outcome.value
      last = outcome
      if (!isSame) fresh.push([key, packed(outcome, BULKY_VIEWS[name])])
    }
    function* lookSlowly(table: CampaignTable): Generator<void> {
      try {
        give({ ok: true, value: yield* campaign.dispatchInSteps(name, input, table) })
      } catch (error) {
        give(failure(error))
      }
    }
    if (isSlowView(name)) this.watches.addSlow(key, lookSlowly)
    else
      this.watches.add(key, (table) => give(outcomeOf(() => campaign.dispatch(name, input, table))))
    return fresh.pop()?.[1] ?? { ok: true, value: undefined }
  }

  unwatch(key: number): void {
    this.watches?.remove(key)
  }

  unwatchAll(): void {
    this.watches?.close()
    this.watches = undefined
  }

  /** For a campaign that stays open: backs it up in time, and tells at once of any harm to it. */
  guard(): void {
    const stopBackups = scheduleBackups(this.campaign, this.backups)
    const timer = setInterval(() => {
      const change = this.store.outsideChange()
      if (change) this.emit('trouble', change, change.message)
    }, CHECK_FILE_EVERY_MS)
    const told = new Set<string>()
    const unreadable = new Watches(this.campaign.dispatcher)
    unreadable.add('list', (table) => {
      for (const { message } of this.campaign.dispatch(
        'unreadable.list',
        {},
        table,
      ) as Unreadable[]) {
        if (!told.has(message)) console.error(message)
        told.add(message)
      }
    })
    this.stopGuarding = () => {
      unreadable.close()
      stopBackups()
      clearInterval(timer)
    }
  }

  close(): void {
    const { backups, store } = this
    this.unwatchAll()
    this.stopGuarding?.()
    backups.attempt(() => {
      backups.describe()
      // Closing a deleted or replaced file is the last chance to keep what it held.
      const { remedy } = store.outsideChange() ?? {}
      const isHeld = remedy === 'put back' || remedy === 'choose version'
      if (isHeld && !backups.base) backups.backUpNow('The file was moved or replaced')
    })
    this.campaign.close()
  }

  private startWatching(): Watches<number> {
    const { campaign, fresh } = this
    const send = (): void => void (fresh.length > 0 && this.emit('views', fresh.splice(0)))
    this.readCatalogues().catch(console.error)
    return new Watches(campaign.dispatcher, send, performance.now() + FIRST_SCREEN_MS)
  }

  /** The first link on a page needs them all, so they are read while the first screen is drawn. */
  private async readCatalogues(): Promise<void> {
    await pause(FIRST_VIEWS_MS)
    for (const { builtIn } of this.campaign.dispatcher.registry.kinds) {
      if (!builtIn) continue
      await nextTurn()
      builtIn()
    }
  }
}
