import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('../..', import.meta.url))

/**
 * Set-up speaks on stderr, so that the command line's stdout holds only results.
 * @param {string} message
 */
export function say(message) {
  process.stderr.write(`${message}\n`)
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  say(message)
  process.exit(1)
}

/**
 * Runs a program to its end and returns its exit status.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {number}
 */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { stdio: 'inherit', ...options })
  if (error) say(`Could not run ${program}: ${error.message}`)
  return status ?? 1
}

/**
 * Runs a step that must succeed, from the project's folder.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function must(program, args, options = {}) {
  const status = run(program, args, { cwd: root, ...options })
  if (status !== 0) process.exit(status)
}

/** @type {import('node:child_process').SpawnSyncOptions} */
export const onStderr = { stdio: ['ignore', 2, 2] }

/**
 * A tool's own script, which runs under Node on every system; its `.bin` shim needs a shell.
 * @param {string} path
 */
export const tool = (path) => join(root, 'node_modules', path)

/** @param {string} program */
export const isInstalled = (program) => !spawnSync(program, ['--help'], { stdio: 'ignore' }).error
