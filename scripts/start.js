import { ensureBuild, ensureElectron } from './lib/project.js'
import { root, run } from './lib/run.js'
import { sandboxFlags } from './lib/runtime.js'
import { requireDisplay } from './lib/system.js'

const electron = ensureElectron()
ensureBuild()
requireDisplay()
process.exit(run(electron, [root, ...sandboxFlags, ...process.argv.slice(2)]))
