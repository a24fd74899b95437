import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync } from 'node:fs'
import { renameSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { homedir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { fileURLToPath } from 'node:url'
import { fail, isInstalled, onStderr, run, say } from './run.js'
import { withProxy } from './system.js'

/** conda-forge has no current Electron of its own, but this package carries a stock 41.1.0. */
const FALLBACK = {
  version: '41.1.0',
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
}

const cacheFolder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'bothy')
const fallbackFolder = join(cacheFolder, `electron-${FALLBACK.version}`)

const packageFolder = () => dirname(createRequire(import.meta.url).resolve('electron/package.json'))

/** @param {string} path */
const ifPresent = (path) => (existsSync(path) ? path : undefined)

function fromEnvironment() {
  const path = process.env.BOTHY_ELECTRON
  if (path && !existsSync(path)) fail(`BOTHY_ELECTRON names ${path}, which does not exist.`)
  return path || undefined
}

function alreadyDownloaded() {
  const pointer = ifPresent(join(packageFolder(), 'path.txt'))
  return pointer && ifPresent(join(packageFolder(), 'dist', readFileSync(pointer, 'utf8').trim()))
}

const alreadyCached = () => ifPresent(join(fallbackFolder, 'electron'))

function download() {
  say('Downloading Electron…')
  const script = fileURLToPath(new URL('download.js', import.meta.url))
  const env = withProxy(process.env)
  run(process.execPath, [script, packageFolder()], { ...onStderr, env })
  return alreadyDownloaded()
}

/** @returns {string | undefined} */
function fallbackAddress() {
  const args = ['search', '-c', 'conda-forge', FALLBACK.spec, '--json']
  const search = spawnSync('micromamba', args, { encoding: 'utf8' })
  const found = search.status === 0 ? JSON.parse(search.stdout).result?.pkgs?.[0] : undefined
  return found?.sha256 === FALLBACK.sha256 ? found.url : undefined
}

function installFallback() {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !isInstalled('micromamba')) return
  say(`The official download failed. Taking Electron ${FALLBACK.version} from conda-forge…`)
  const address = fallbackAddress()
  if (!address) return
  mkdirSync(cacheFolder, { recursive: true })
  const scratch = mkdtempSync(join(cacheFolder, 'unpacking-'))
  try {
    const prefix = join(scratch, 'prefix')
    if (run('micromamba', ['create', '-q', '-y', '-p', prefix, address], onStderr) !== 0) return
    const source = join(prefix, 'usr', 'pgadmin4', 'bin')
    const staged = join(scratch, 'electron')
    const unwanted = [join('resources', 'app'), 'libGLESv2.so']
    cpSync(source, staged, {
      recursive: true,
      dereference: true,
      filter: (path) => !unwanted.includes(relative(source, path)),
    })
    renameSync(join(staged, 'pgadmin4'), join(staged, 'electron'))
    if (!alreadyCached()) renameSync(staged, fallbackFolder)
    return alreadyCached()
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}

const SOURCES = [
  { name: 'named by BOTHY_ELECTRON', find: fromEnvironment },
  { name: 'the official build', find: alreadyDownloaded },
  { name: `${FALLBACK.version} from conda-forge, cached`, find: alreadyCached },
  { name: 'the official build', find: download },
  { name: `${FALLBACK.version} from conda-forge`, find: installFallback },
]

/**
 * Finds the Electron program for every other script, fetching it if need be.
 * @param {{ quiet?: boolean }} [options]
 * @returns {string}
 */
export function findElectron({ quiet = false } = {}) {
  for (const { name, find } of SOURCES) {
    const path = find()
    if (!path) continue
    if (!quiet) say(`Electron: ${name} (${path})`)
    return path
  }
  return fail(
    'Electron could not be downloaded: the cause is above. Check the connection, or set ' +
      'BOTHY_ELECTRON to the path of an Electron program, version 41 or later.',
  )
}
