// Usage: test.js [unit|e2e] [arguments for Vitest or Playwright]
import { ensureBuild, ensureElectron } from './lib/project.js'
import { fail, must, tool } from './lib/run.js'
import { ensureTestTools, onSomeDisplay, requireSandbox } from './lib/system.js'

const [suite = 'all', ...args] = process.argv.slice(2)
if (!['all', 'unit', 'e2e'].includes(suite)) fail(`There is no "${suite}" suite: try unit or e2e.`)

const electron = ensureElectron()

if (suite !== 'e2e') {
  // On Electron's own Node, so that the tests use the SQLite binding that ships.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' }
  must(electron, [tool('vitest/vitest.mjs'), 'run', ...args], { env })
}

if (suite !== 'unit') {
  ensureTestTools()
  requireSandbox(electron)
  ensureBuild()
  const playwright = [tool('@playwright/test/cli.js'), 'test', ...args]
  const env = { ...process.env, BOTHY_ELECTRON: electron }
  must(...onSomeDisplay(process.execPath, playwright), { env })
}
