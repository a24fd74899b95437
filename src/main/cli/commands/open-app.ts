import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { refuse } from '@shared/refusal'
import { systemOf } from '@shared/system'
import { ROOT_NOTICE, sandboxFlags, thisSystem } from '../../../../scripts/lib/sandbox.js'

/** This runs as `out/main/cli.js`. */
const appFolder = join(dirname(process.argv[1] ?? fileURLToPath(import.meta.url)), '..', '..')

/** Starts this same Electron as the app rather than as Node. */
export function spawnApp(args: string[], stdio: 'inherit' | 'pipe'): ReturnType<typeof spawn> {
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const app = appFolder.endsWith('.asar') ? [] : [appFolder]
  const sandbox = sandboxFlags(process.execPath, args)
  return spawn(process.execPath, [...app, ...sandbox, ...args], { env, stdio })
}

export async function openApp(args: string[]): Promise<void> {
  if (!systemOf(process).hasDisplay) {
    refuse('The app needs a display. For what works without one, see bothy --help.')
  }
  if (thisSystem().isRoot) console.error(ROOT_NOTICE)
  const [status] = await once(spawnApp(args, 'inherit'), 'exit')
  process.exitCode = status ?? 1
}
