/** Finding the last readable version of a record that has been damaged. */
import { existsSync, rmSync } from 'node:fs'
import { dirname } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { readRecord } from '@main/campaign/core/read-record'
import { formatOf } from '@main/campaign/open'
import { replaceUnreadable } from '@main/campaign/records/repair'
import { rebuildRecords } from '@main/storage/backups/restore'
import type { RestorePoint } from '@main/storage/backups/restore'
import { incomingPath } from '@main/storage/backups/take'
import { openStore } from '@main/storage/file'
import type { History } from '@main/storage/history'
import { sameRef } from '@shared/ref'
import type { Ref } from '@shared/ref'
import { refuse } from '@shared/refusal'
import type { CampaignHost } from './campaign-host'

/** As the last step to touch it left it. */
function inHistory(history: History, target: Ref): string | undefined {
  for (let id = history.head; id > 0; id--) {
    const change = history.step(id)?.changes.find((each) => sameRef(each, target))
    if (change) return change.after ?? undefined
  }
}

function inBackup(point: RestorePoint, { kind, id }: Ref): string | undefined {
  const path = incomingPath(dirname(point.basePath))
  try {
    rebuildRecords(point, path)
    const store = openStore(path, { formatOf })
    const data = store.records.one(kind, id)
    store.close()
    return data
  } finally {
    rmSync(path, { force: true })
  }
}

/** One step, which Undo takes back. The rest of the campaign stays as it is. */
export async function restoreRecord(host: CampaignHost, target: Ref): Promise<void> {
  const { campaign, store, backups } = host
  const { dispatcher } = campaign
  const of = dispatcher.registry.kindNamed(target.kind) ?? refuse('There is no such record.')
  await backups.idle()
  // The campaign may have been moved here, but a copy that is still there has gone its own way.
  const points = backups.points.filter(({ path }) => path === store.path || !existsSync(path))
  const sources = [
    () => inHistory(store.history, target),
    ...points.map((point) => () => inBackup(point, target)),
  ]
  for (const source of sources) {
    const data = await Promise.try(source).catch(() => undefined)
    const read = data === undefined ? undefined : readRecord(of, data)
    if (read && !read.problem) {
      return host.lender.when('writing', () =>
        dispatcher.transact(`Restore the ${of.noun}`, (table) =>
          replaceUnreadable(table, target, read.value),
        ),
      )
    }
    await nextTurn()
  }
  refuse(`No backup on this computer holds that ${of.noun} in a form that can be read.`)
}
