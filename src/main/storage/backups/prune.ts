import { rmSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { dropChangeLog, readChangeLog } from './change-log'
import { backupsIn, namesIn, picturesIn } from './folder'
import type { Backup, BackupLabel } from './folder'

const HOUR = 3_600_000
const DAY = 24 * HOUR

/** The newest backup of each period is kept, and periods lengthen with age. */
const PERIODS = [
  { upToAge: 3 * HOUR, length: HOUR / 6 },
  { upToAge: DAY, length: HOUR },
  { upToAge: 14 * DAY, length: DAY },
  { upToAge: 90 * DAY, length: 7 * DAY },
  { upToAge: Infinity, length: 30 * DAY },
]

const ALWAYS_KEPT = 3

/** For one campaign, not counting its pictures. */
export const MOST_BYTES = 1024 ** 3

type Weighed = Pick<BackupLabel, 'takenAt' | 'bytes' | 'fullness'>

/** Of backups listed newest first. The fullest stays, so emptied ones cannot crowd it out. */
export function worthKeeping<Each extends Weighed>(backups: Each[], now: number): Each[] {
  const fullest = backups.reduce<Each | undefined>(
    (best, each) => (best && best.fullness >= each.fullness ? best : each),
    undefined,
  )
  const periods = new Set<string>()
  let bytes = 0
  return backups.filter((backup, index) => {
    const { length = DAY } = PERIODS.find(({ upToAge }) => now - backup.takenAt <= upToAge) ?? {}
    const period = `${length} ${Math.floor(backup.takenAt / length)}`
    const hasRoom = !periods.has(period) && bytes + backup.bytes <= MOST_BYTES
    if (!hasRoom && index >= ALWAYS_KEPT && backup !== fullest) return false
    periods.add(period)
    bytes += backup.bytes
    return true
  })
}

export function removeBackup({ basePath }: Backup): void {
  for (const extension of ['json', 'backup', 'backup-journal']) {
    rmSync(`${basePath}.${extension}`, { force: true })
  }
  dropChangeLog(basePath)
}

/** A newer file may be on its way into a backup or a change log. */
function removeOnceOld(folder: string, isUnwanted: (name: string) => boolean, now: number): void {
  for (const name of namesIn(folder).filter(isUnwanted)) {
    const changedAt = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? now
    if (now - changedAt > HOUR) rmSync(join(folder, name), { force: true })
  }
}

const picturesOf = ({ basePath, pictures }: Backup): string[] => [
  ...pictures,
  ...readChangeLog(basePath).operations.flatMap((operation) =>
    operation.kind === 'picture' ? operation.hash : [],
  ),
]

/** Thins out what came before a verified backup. Those of the campaign's copies are not touched. */
export function prune({ basePath, path, takenAt: now }: Backup): void {
  const folder = dirname(basePath)
  const own = backupsIn(folder).filter((each) => each.path === path && each.takenAt <= now)
  const verified = own.filter(({ isVerified }) => isVerified)
  // One that quitting left unverified is only likely to be sound, so it displaces none that is.
  const kept = new Set([...worthKeeping(verified, now), ...worthKeeping(own, now)])
  own.filter((backup) => !kept.has(backup) && !backup.isPermanent).forEach(removeBackup)

  const wanted = new Set(backupsIn(folder).flatMap(picturesOf))
  removeOnceOld(picturesIn(folder), (hash) => !wanted.has(hash), now)
  removeOnceOld(folder, (name) => name.includes('.partial'), now)
}
