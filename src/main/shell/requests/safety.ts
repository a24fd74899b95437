import { mkdirSync } from 'node:fs'
import { dirname, parse } from 'node:path'
import type { Keeper } from '@main/campaign/safety/keeper'
import { restorePoints } from '@main/storage/backups/restore'
import type { RestorePoint } from '@main/storage/backups/restore'
import { allBackups } from '@main/storage/backups/shelf'
import { openStore } from '@main/storage/file'
import type { BackupView, safetyShellRequests } from '@shared/contract/safety'
import { refuse } from '@shared/refusal'
import type { Desk } from '../desk'
import { askWhereToSave } from '../dialogs'
import type { Service } from '../handlers'
import { beside, CAMPAIGN_FILES } from '../places'
import { guard } from '../safety/guard'
import { restore } from '../safety/restore'

function reopen(desk: Desk, path: string): void {
  desk.release()
  desk.open(path)
}

async function workOnCopy(desk: Desk): Promise<void> {
  const { path } = desk.trouble ?? refuse('Nothing is wrong.')
  const copy = await askWhereToSave(desk, `${parse(path).name} (copy).bothy`, CAMPAIGN_FILES)
  if (!copy) return
  if (copy === path) refuse('Give the copy another name.')
  const open = desk.current?.dispatcher.store
  const store = open?.path === path ? open : openStore(path, { readOnly: true })
  try {
    store.copyTo(copy, { isOffshoot: true })
  } finally {
    if (store !== open) store.close()
  }
  desk.open(copy)
}

function openCopyAt(desk: Desk, step: number): void {
  const { store } = desk.campaign.dispatcher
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

function backupView(point: RestorePoint): BackupView {
  const { key, path, name = parse(path).name, takenAt, reason, gameDate = '', party = [] } = point
  return { key, path, name, takenAt, reason, gameDate, party }
}

export const safetyService: Service<typeof safetyShellRequests> = (desk) => {
  let current: Keeper | undefined
  const keeper = (): Keeper => current ?? refuse('No campaign is open.')
  desk.on('opened', (campaign) => (current = guard(desk, campaign)))
  desk.on('closing', () => (current = undefined))

  return {
    'backups.list': () => ({
      folder: desk.backupFolder,
      backups: restorePoints(allBackups(desk.backupFolder)).map(backupView),
    }),
    'backups.take': () => keeper().backUp('Asked for'),
    'backups.restore': ({ key }) => restore(desk, key),
    'safety.openCopy': ({ step }) => openCopyAt(desk, step),
    'trouble.workOnCopy': () => workOnCopy(desk),
    'trouble.putBack'() {
      const { store } = desk.campaign.dispatcher
      if (store.disturbance()?.remedy !== 'put back') refuse('There is a file in its place again.')
      mkdirSync(dirname(store.path), { recursive: true })
      store.copyTo(store.path, { isOffshoot: false })
      reopen(desk, store.path)
    },
    async 'trouble.chooseVersion'({ keeps }) {
      const { store } = desk.campaign.dispatcher
      const ours = beside(store.path, 'from this computer')
      if (store.disturbance()?.remedy !== 'rescue') store.copyTo(ours, { isOffshoot: true })
      else if (keeps === 'ours' || keeper().hasTrail) await keeper().rescue(ours)
      reopen(desk, keeps === 'ours' ? ours : store.path)
    },
    'trouble.dismiss': () => desk.dismissTrouble(),
  }
}
