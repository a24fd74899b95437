import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchPath } from './fixtures/scratch'
import type { Order } from './window/entry'
import type * as trials from './window/trials'

type Trials = typeof trials

/** The folder of a built app, and its user data. */
export interface App {
  root: string
  profile: string
  /** False if it may open on another screen than the BIND sample's Road. */
  isOnTheRoad?: false
  /** What to show when it is given no campaign. */
  still?: Order['still']
}

/** One profile for the whole run, so that caches are as warm as on a GM's second evening. */
export const THIS_APP: App = { root: process.cwd(), profile: scratchPath('profile') }

type Input<Name extends keyof Trials> =
  Parameters<Trials[Name]> extends [unknown, ...infer Rest] ? Rest : []

/**
 * Starts Electron afresh and runs a trial in it: in a built app with this campaign open, or with
 * no campaign in a bare window.
 */
export function trialIn<Name extends keyof Trials>(
  { root, profile, isOnTheRoad, still }: App,
  name: Name,
  campaign: string | null,
  ...[input]: Input<Name>
): Awaited<ReturnType<Trials[Name]>> {
  const resultPath = scratchPath('result.json')
  const screen = campaign ? (isOnTheRoad === false ? 'any' : 'road') : 'bare'
  const order: Order = { name, input, root, screen, still, resultPath, startedAt: Date.now() }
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

export const trial = <Name extends keyof Trials>(
  name: Name,
  campaign: string | null,
  ...input: Input<Name>
): Awaited<ReturnType<Trials[Name]>> => trialIn(THIS_APP, name, campaign, ...input)
