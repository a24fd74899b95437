import { ensureElectron } from './lib/project.js'
import { must, tool } from './lib/run.js'
import { sandboxFlags } from './lib/runtime.js'
import { requireDisplay } from './lib/system.js'

const env = { ...process.env, ELECTRON_EXEC_PATH: ensureElectron() }
requireDisplay()
const builder = tool('electron-vite/bin/electron-vite.js')
must(process.execPath, [builder, 'dev', '--watch', '--', ...sandboxFlags], { env })
