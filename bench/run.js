// Usage: run.js [measure…]
import { join } from 'node:path'
import { alias } from '../scripts/lib/aliases.js'
import { ensureBuild, ensureElectron } from '../scripts/lib/project.js'
import { must, root } from '../scripts/lib/run.js'
import { ensureTestTools, onSomeDisplay } from '../scripts/lib/system.js'

const electron = ensureElectron()
ensureTestTools()
ensureBuild()

const outDir = join(root, 'dist', 'bench')
const { build } = await import('vite')
await build({
  root,
  configFile: false,
  logLevel: 'warn',
  resolve: { alias },
  ssr: { noExternal: true, external: ['electron', 'better-sqlite3', 'pngjs'] },
  build: {
    ssr: true,
    outDir,
    rolldownOptions: { input: { index: 'bench/index.ts', entry: 'bench/window/entry.ts' } },
  },
})

// On Electron's own Node, so that the rules and SQLite run as they do in the app.
const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' }
must(...onSomeDisplay(electron, [join(outDir, 'index.js'), ...process.argv.slice(2)]), { env })
