import { ensureBuild, ensureElectron } from './lib/project.js'
import { root, run } from './lib/run.js'
import { requireDisplay, requireSandbox } from './lib/system.js'

const electron = ensureElectron()
ensureBuild()
requireDisplay()
process.exit(run(electron, [root, ...requireSandbox(electron), ...process.argv.slice(2)]))
