import { parse } from 'node:path'
import * as recovery from '@main/host/recovery'
import { restoreRecord } from '@main/host/restore-record'
import type { RestorePoint } from '@main/storage/backups/restore'
import type { BackupView, safetyShellRequests } from '@shared/contract/safety'
import { refuse } from '@shared/refusal'
import { askWhereToSave } from '../core/dialogs'
import type { Service } from '../core/handlers'
import { CAMPAIGN_FILES, usualPlace } from '../core/places'

function backupView(point: RestorePoint): BackupView {
  const { key, path, name = parse(path).name, takenAt, reason, gameDate = '', party = [] } = point
  return { key, path, name, takenAt, reason, gameDate, party }
}

export const safetyService: Service<typeof safetyShellRequests> = (shell) => {
  const { session } = shell
  return {
    'backups.list': () => ({
      folder: session.options.backupFolder,
      backups: recovery.listBackups(session).map(backupView),
    }),
    'backups.take': () => shell.host.backups.backUp('Asked for'),
    'backups.restore': ({ key }) => recovery.restore(session, key, usualPlace),
    'unreadable.restore': (target) => restoreRecord(shell.host, target),
    'safety.openCopy': ({ step }) => recovery.openCopyAt(session, step),
    async 'trouble.workOnCopy'() {
      const { path } = session.trouble ?? refuse('Nothing is wrong.')
      const copy = await askWhereToSave(shell, `${parse(path).name} (copy).bothy`, CAMPAIGN_FILES)
      if (copy) await recovery.workOnCopy(session, path, copy)
    },
    'trouble.putBack': () => recovery.putBack(session),
    'trouble.chooseVersion': ({ keeps }) => recovery.chooseVersion(session, keeps),
    'trouble.dismiss': () => session.dismissTrouble(),
  }
}
