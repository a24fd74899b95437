import { ensureElectron } from './lib/project.js'
import { must, tool } from './lib/run.js'
import { requireDisplay, requireSandbox } from './lib/system.js'

const electron = ensureElectron()
const env = { ...process.env, ELECTRON_EXEC_PATH: electron }
requireDisplay()
const builder = tool('electron-vite/bin/electron-vite.js')
must(process.execPath, [builder, 'dev', '--watch', '--', ...requireSandbox(electron)], { env })
