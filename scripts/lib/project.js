import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { must, onStderr, root, say, tool } from './run.js'
import { findElectron } from './runtime.js'
import { ensureLibraries } from './system.js'

const BUILD_INPUTS = ['src', 'resources', 'electron.vite.config.ts', 'package.json']
const BUILD_STAMP = join(root, 'out', '.built')

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0

/**
 * @param {string} path
 * @returns {number}
 */
function newestChange(path) {
  if (!existsSync(path) || !statSync(path).isDirectory()) return changedAt(path)
  const inside = readdirSync(path).map((name) => newestChange(join(path, name)))
  return Math.max(changedAt(path), ...inside)
}

export function ensurePackages() {
  if (changedAt(tool('.package-lock.json')) >= changedAt(join(root, 'package-lock.json'))) return
  say('Installing packages…')
  // No dependency needs its install script, and ours would build before we ask it to.
  const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--loglevel=error']
  const npm = process.env.npm_execpath
  if (npm) must(process.execPath, [npm, ...args], onStderr)
  else must('npm', args, { ...onStderr, shell: process.platform === 'win32' })
}

export function build() {
  const builder = tool('electron-vite/bin/electron-vite.js')
  must(process.execPath, [builder, 'build', '--logLevel', 'warn'], onStderr)
  writeFileSync(BUILD_STAMP, '')
}

export function ensureBuild() {
  const sources = BUILD_INPUTS.map((path) => newestChange(join(root, path)))
  if (changedAt(BUILD_STAMP) < Math.max(...sources)) build()
}

/**
 * Takes a fresh clone as far as an Electron that runs, and returns its path.
 * @param {{ quiet?: boolean }} [options]
 */
export function ensureElectron(options) {
  ensurePackages()
  const electron = findElectron(options)
  ensureLibraries(electron)
  return electron
}
