import { rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { backupsOn, namesIn, picturesOn } from './shelf'
import type { BackupLabel } from './shelf'
import { dropTrail, picturesOnTrail, trailsOn } from './trail'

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
export function worthKeeping<Backup extends Weighed>(backups: Backup[], now: number): Backup[] {
  const fullest = backups.reduce<Backup | undefined>(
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

export function thin(shelf: string, now: number): void {
  const backups = backupsOn(shelf)
  const kept = worthKeeping(backups, now)
  for (const { stem } of backups.filter((backup) => !kept.includes(backup))) {
    for (const extension of ['json', 'backup']) rmSync(`${stem}.${extension}`, { force: true })
  }
  for (const stem of trailsOn(shelf)) {
    if (!kept.some((backup) => backup.stem === stem)) dropTrail(stem)
  }
  const wanted = new Set(
    kept.flatMap(({ stem, pictures }) => [...pictures, ...picturesOnTrail(stem)]),
  )
  for (const hash of namesIn(picturesOn(shelf)).filter((name) => !wanted.has(name))) {
    const path = join(picturesOn(shelf), hash)
    // A new one may be on its way to a trail.
    const keptAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? now
    if (now - keptAt > HOUR) rmSync(path, { force: true })
  }
}
