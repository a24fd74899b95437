/** What a launch leaves to be done. Each part holds main up briefly, so it waits for a lull. */
import { setTimeout as pause } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

const GLANCE_MS = 125
const GLANCES_A_LULL = 4
/** Of one core. A job's threads count too. */
const MOST_USE_IN_A_LULL = 0.05
const BETWEEN_CHUNKS_MS = 5

async function lull(): Promise<void> {
  for (let quiet = 0; quiet < GLANCES_A_LULL;) {
    const before = process.cpuUsage()
    await pause(GLANCE_MS)
    const { user, system } = process.cpuUsage(before)
    quiet = (user + system) / 1000 < GLANCE_MS * MOST_USE_IN_A_LULL ? quiet + 1 : 0
  }
}

/** V8 would do this after half a minute, by a timer that it set before any flag of ours. */
function collectGarbage(): void {
  setFlagsFromString('--expose-gc')
  const collect = runInNewContext('gc') as NodeJS.GCFunction
  setFlagsFromString('--no-expose-gc')
  collect({ type: 'major', flavor: 'last-resort' })
}

/** The code is saved first, since a collection drops what only a launch runs. */
export async function tidyAfterLaunch(saveCode: () => Generator<void>): Promise<void> {
  await lull()
  for (const saving = saveCode(); !saving.next().done;) await pause(BETWEEN_CHUNKS_MS)
  await lull()
  collectGarbage()
}
