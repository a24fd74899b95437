import { mkdirSync } from 'node:fs'
import { dirname, parse } from 'node:path'
import type { Campaign } from '@main/campaign/campaign'
import { allBackups } from '@main/storage/backups/shelf'
import { openStore } from '@main/storage/file'
import type { safetyShellRequests } from '@shared/contract/safety'
import { refuse } from '@shared/refusal'
import type { Desk } from '../desk'
import { askWhereToSave } from '../dialogs'
import type { Service } from '../handlers'
import { beside, CAMPAIGN_FILES } from '../places'
import { backUp, noteOn, scheduleBackups } from '../safety/backups'
import { restore } from '../safety/restore'

const LOOK_EVERY_MS = 2000

/** Tells the GM as soon as the file is disturbed, not only when their next action is refused. */
function guard(desk: Desk, campaign: Campaign): void {
  const { store } = campaign.ledger
  const stopBackups = scheduleBackups(desk, campaign)
  const look = setInterval(() => {
    const disturbance = store.disturbance()
    if (disturbance) desk.report(store.path, disturbance)
  }, LOOK_EVERY_MS)

  desk.once('closing', () => {
    clearInterval(look)
    stopBackups()
    // Closing a deleted or replaced file is the last chance to keep what it held.
    const { remedy } = store.disturbance() ?? {}
    if (remedy !== 'put back' && remedy !== 'choose version') return
    store.backUpNow(noteOn(campaign, 'The file was moved or replaced'), desk.backupFolder)
  })
}

function reopen(desk: Desk, path: string): void {
  desk.release()
  desk.open(path)
}

async function workOnCopy(desk: Desk): Promise<void> {
  const { path } = desk.trouble ?? refuse('Nothing is wrong.')
  const copy = await askWhereToSave(desk, `${parse(path).name} (copy).bothy`, CAMPAIGN_FILES)
  if (!copy) return
  if (copy === path) refuse('Give the copy another name.')
  const open = desk.current?.ledger.store
  const store = open?.path === path ? open : openStore(path, { readOnly: true })
  try {
    store.copyTo(copy, { isOffshoot: true })
  } finally {
    if (store !== open) store.close()
  }
  desk.open(copy)
}

function openCopyAt(desk: Desk, step: number): void {
  const { store } = desk.campaign.ledger
  const { history } = store
  if (step < history.head && !history.label(step + 1))
    refuse('The undo history does not reach back that far.')
  const path = beside(store.path, 'as it was')
  store.copyTo(path, { isOffshoot: true })
  const copy = openStore(path)
  try {
    copy.transaction(() => {
      while (copy.history.head > step && copy.history.undo());
    })
  } finally {
    copy.close()
  }
  desk.open(path)
}

export const safetyService: Service<typeof safetyShellRequests> = (desk) => {
  desk.on('opened', (campaign) => guard(desk, campaign))
  return {
    'backups.list': () => ({
      folder: desk.backupFolder,
      backups: allBackups(desk.backupFolder).map((backup) => {
        const {
          stem: key,
          path,
          name = parse(path).name,
          takenAt,
          reason,
          gameDate = '',
          party = [],
        } = backup
        return { key, path, name, takenAt, reason, gameDate, party }
      }),
    }),
    'backups.take': () => backUp(desk, 'Asked for'),
    'backups.restore': ({ key }) => restore(desk, key),
    'safety.openCopy': ({ step }) => openCopyAt(desk, step),
    'trouble.workOnCopy': () => workOnCopy(desk),
    'trouble.putBack'() {
      const { store } = desk.campaign.ledger
      if (store.disturbance()?.remedy !== 'put back') refuse('There is a file in its place again.')
      mkdirSync(dirname(store.path), { recursive: true })
      store.copyTo(store.path, { isOffshoot: false })
      reopen(desk, store.path)
    },
    'trouble.chooseVersion'({ keeps }) {
      const { store } = desk.campaign.ledger
      const ours = beside(store.path, 'from this computer')
      store.copyTo(ours, { isOffshoot: true })
      reopen(desk, keeps === 'ours' ? ours : store.path)
    },
    'trouble.reload': () => reopen(desk, desk.campaign.ledger.store.path),
    'trouble.dismiss': () => desk.dismissTrouble(),
  }
}
