import { join } from 'node:path'
import { root, run } from './run.js'

/**
 * Runs the command line on Electron's own Node, which the SQLite binding needs.
 * @param {string} electron
 * @param {string[]} args
 * @returns {number}
 */
export const launch = (electron, args) =>
  run(electron, [join(root, 'out', 'main', 'cli.js'), ...args], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  })
