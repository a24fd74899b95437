import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { _electron } from '@playwright/test'
import { steadied } from './steady'

export const root = join(import.meta.dirname, '..', '..')

const electron = () => process.env.BOTHY_ELECTRON!

export async function launchApp(folder: string, args: string[] = [], program?: string) {
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const app = await _electron.launch({
    executablePath: program ?? electron(),
    args: [
      ...(program ? [] : [root]),
      ...sandbox,
      `--user-data-dir=${join(folder, 'user-data')}`,
      ...args,
    ],
    env: { ...process.env, BOTHY_CAMPAIGNS: folder },
  })
  return steadied(app)
}

/** Runs the command line in a folder, with no display. */
export function runCli(folder: string, args: string[]) {
  const { DISPLAY, WAYLAND_DISPLAY, FORCE_COLOR, ...env } = process.env
  return spawnSync(electron(), [join(root, 'out', 'main', 'cli.js'), ...args], {
    cwd: folder,
    env: { ...env, ELECTRON_RUN_AS_NODE: '1', BOTHY_BACKUPS: join(folder, 'user-data', 'backups') },
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  })
}
