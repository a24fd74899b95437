// Usage: package.js [targets and options for electron-builder], such as "dir" or "AppImage deb".
import { spawnSync } from 'node:child_process'
import { dirname, join } from 'node:path'
import { ensureBuild, ensureElectron } from './lib/project.js'
import { must, tool } from './lib/run.js'
import { ensureSevenZip } from './lib/system.js'

const PLATFORMS = { linux: '--linux', darwin: '--mac', win32: '--win' }
const platform = PLATFORMS[/** @type {keyof typeof PLATFORMS} */ (process.platform)]
const isLinux = process.platform === 'linux'

const electron = ensureElectron()
ensureBuild()

const given = process.argv.slice(2)
// AppImage and deb download tools of their own, so they are built only when asked for.
const args = given.length === 0 && isLinux ? ['tar.gz'] : given

const version = spawnSync(electron, ['-p', 'process.versions.electron'], {
  env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  encoding: 'utf8',
}).stdout.trim()
const folder =
  process.platform === 'darwin' ? join(electron, '..', '..', '..', '..') : dirname(electron)

const env = {
  ELECTRON_BUILDER_COMPRESSION_LEVEL: '5',
  ...(isLinux && args.includes('tar.gz') ? { ELECTRON_BUILDER_7ZIP_PATH: ensureSevenZip() } : {}),
  ...process.env,
}
const runtime = [`--config.electronDist=${folder}`, `--config.electronVersion=${version}`]
must(process.execPath, [tool('electron-builder/cli.js'), platform, ...args, ...runtime], { env })
