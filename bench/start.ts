import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchPath } from './fixtures/scratch'
import type { Order } from './window/entry'
import type * as trials from './window/trials'

type Trials = typeof trials

/** One for the whole run, so that caches are as warm as on a GM's second evening. */
const profile = scratchPath('profile')

/**
 * Starts Electron afresh and runs a trial in it: in the built app with this campaign open, or
 * with no campaign in a bare window.
 */
export function trial<Name extends keyof Trials>(
  name: Name,
  campaign: string | null,
  ...[input]: Parameters<Trials[Name]> extends [unknown, ...infer Rest] ? Rest : []
): Awaited<ReturnType<Trials[Name]>> {
  const resultPath = scratchPath('result.json')
  const order: Order = { name, input, isBare: !campaign, resultPath, startedAt: Date.now() }
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const { status, stderr } = spawnSync(
    process.execPath,
    [
      join(import.meta.dirname, 'entry.js'),
      `--user-data-dir=${profile}`,
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ...(campaign ? [campaign] : []),
    ],
    { env: { ...env, BOTHY_BENCH: JSON.stringify(order) }, timeout: 10 * 60_000 },
  )
  if (status !== 0) throw new Error(`The ${name} trial failed:\n${stderr}`)
  return JSON.parse(readFileSync(resultPath, 'utf8'))
}
