// Holds the layers of docs/architecture.md, and that no two folders import each other.
import { cruise, format } from 'dependency-cruiser'
import extractOptions from 'dependency-cruiser/config-utl/extract-depcruise-options'
import extractTsConfig from 'dependency-cruiser/config-utl/extract-ts-config'
import { folderCycles } from './lib/folder-cycles.js'
import { fail } from './lib/run.js'

const TESTS = /\.test\.ts$|\/testing(\.ts$|\/)/

const options = await extractOptions('./.dependency-cruiser.cjs')
const tsConfig = extractTsConfig('tsconfig.web.json')
const { output } = await cruise(['src'], options, undefined, { tsConfig })
if (typeof output === 'string') fail(output)

const imports = output.modules
  .filter(({ source }) => source.startsWith('src/') && !TESTS.test(source))
  .flatMap(({ source, dependencies }) =>
    dependencies
      .filter(({ resolved }) => resolved.startsWith('src/'))
      .map(({ resolved }) => ({ from: source, to: resolved })),
  )

const faults = folderCycles(imports).map(
  (cycle) =>
    `Folders import each other:\n${cycle.map(({ from, to }) => `  ${from} → ${to}`).join('\n')}`,
)
if (output.summary.error > 0)
  faults.push(String((await format(output, { outputType: 'err' })).output))
if (faults.length > 0) fail(faults.join('\n'))
