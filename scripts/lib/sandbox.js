import { spawnSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { dirname, join } from 'node:path'

export const ROOT_NOTICE = 'Chromium’s sandbox is off, since root cannot have it.'

export const thisSystem = () => ({
  platform: String(process.platform),
  isRoot: process.getuid?.() === 0,
  // With no `unshare` to ask, Chromium is left to try.
  hasUserNamespaces: () => !spawnSync('unshare', ['-Ur', 'true']).status,
})

/**
 * The flags that Chromium needs in order to start. On Linux its sandbox needs user namespaces,
 * which Ubuntu 24.04 withholds, or a helper that runs as root. With neither, this throws the cure.
 * @param {string} electron
 * @param {string[]} given The user's own arguments.
 */
export function sandboxFlags(electron, given = [], system = thisSystem()) {
  if (given.includes('--no-sandbox')) return []
  if (system.isRoot) return ['--no-sandbox']
  if (system.platform !== 'linux') return []
  const helper = join(dirname(electron), 'chrome-sandbox')
  const { uid, mode = 0 } = statSync(helper, { throwIfNoEntry: false }) ?? {}
  if ((uid === 0 && mode & 0o4000) || system.hasUserNamespaces()) return []
  const quoted = `'${helper.replaceAll("'", `'\\''`)}'`
  throw new Error(
    'This system lets Chromium’s sandbox start only through a helper that belongs to root. ' +
      `Run this once, then try again:\n  sudo chown root:root ${quoted} && sudo chmod 4755 ${quoted}`,
  )
}
