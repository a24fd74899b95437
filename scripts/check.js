import { ensurePackages } from './lib/project.js'
import { fail, root, run, say, tool } from './lib/run.js'

/** @type {Record<string, [string, ...string[]]>} */
const CHECKS = {
  Formatting: [tool('prettier/bin/prettier.cjs'), '--check', '--log-level', 'warn', '.'],
  Lint: [tool('eslint/bin/eslint.js'), '--max-warnings', '0', '.'],
  'Types, main process': [tool('typescript/bin/tsc'), '-p', 'tsconfig.node.json'],
  'Types, windows': [tool('vue-tsc/bin/vue-tsc.js'), '-p', 'tsconfig.web.json'],
  'Types, benchmarks': [tool('typescript/bin/tsc'), '-p', 'bench'],
  'Import boundaries': ['scripts/check-imports.js'],
}

ensurePackages()
const failed = Object.entries(CHECKS).filter(([name, [script, ...args]]) => {
  say(`${name}…`)
  return run(process.execPath, [script, ...args], { cwd: root }) !== 0
})
if (failed.length > 0) fail(`Failed: ${failed.map(([name]) => name).join('; ')}`)
say('All checks passed.')
