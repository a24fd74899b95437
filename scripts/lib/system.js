import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { fail, isInstalled, must, onStderr, say } from './run.js'
import { ROOT_NOTICE, sandboxFlags } from './sandbox.js'

const ELECTRON_LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1']

const hasDisplay =
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

/**
 * @param {string[]} packages Debian's names.
 * @param {string} need
 */
function install(packages, need) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) {
    fail(`${need}. On Debian or Ubuntu, run:\n  sudo apt-get install ${packages.join(' ')}`)
  }
  say(`${need}. Installing ${packages.join(', ')}…`)
  const options = { ...onStderr, env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } }
  must('apt-get', ['update', '-qq'], options)
  must('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], options)
}

/** @param {string} electron */
export function ensureLibraries(electron) {
  if (process.platform !== 'linux') return
  const linked = spawnSync('ldd', [electron], { encoding: 'utf8' }).stdout ?? ''
  const missing = [...linked.matchAll(/(\S+) => not found/g)].map(([, library]) => library)
  if (missing.length > 0) install(ELECTRON_LIBRARIES, `Electron needs ${missing.join(', ')}`)
}

/**
 * Electron's installer heeds a proxy only when told to, and does not know npm's.
 * @param {NodeJS.ProcessEnv} env
 */
export function withProxy(env) {
  const proxy = [
    ...[env.https_proxy, env.HTTPS_PROXY, env.npm_config_https_proxy],
    ...[env.http_proxy, env.HTTP_PROXY, env.npm_config_proxy],
  ].find(Boolean)
  return proxy ? { ...env, ELECTRON_GET_USE_PROXY: 'true', https_proxy: proxy } : env
}

/**
 * The flags that Chromium needs in order to start. If it cannot, this says what to run.
 * @param {string} electron
 */
export function requireSandbox(electron) {
  try {
    const flags = sandboxFlags(electron, process.argv)
    if (flags.length > 0) say(ROOT_NOTICE)
    return flags
  } catch (error) {
    return fail(/** @type {Error} */ (error).message)
  }
}

/** The tests read PDFs back with Poppler, and need a screen to draw on. */
export function ensureTestTools() {
  const programs = {
    pdftotext: 'poppler-utils',
    ...(hasDisplay ? {} : { Xvfb: 'xvfb', xauth: 'xauth' }),
  }
  const missing = Object.entries(programs).filter(([program]) => !isInstalled(program))
  if (missing.length === 0) return
  const need = `The tests need ${missing.map(([program]) => program).join(', ')}`
  if (process.platform !== 'linux') {
    fail(`${need}. Install Poppler: "brew install poppler" or "scoop install poppler".`)
  }
  const packages = missing.map(([, name]) => name)
  install(packages, need)
}

/** electron-builder would download a 7-Zip of its own. Returns the path of the system's. */
export function ensureSevenZip() {
  if (!isInstalled('7zz')) install(['7zip'], 'Packing a tar.gz needs 7zz')
  return spawnSync('which', ['7zz'], { encoding: 'utf8' }).stdout.trim()
}

/**
 * The command that runs a program on the display, or on a virtual one if there is none.
 * @param {string} program
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
export const onSomeDisplay = (program, args) =>
  hasDisplay
    ? [program, args]
    : ['xvfb-run', ['-a', '-s', '-screen 0 1920x1080x24', program, ...args]]

export function requireDisplay() {
  if (hasDisplay) return
  fail(
    'Bothy needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set.\n' +
      'Start it from a desktop session, or on a virtual screen with "xvfb-run -a npm start".\n' +
      'The command line needs no display: npm run -s cli -- --help',
  )
}
