import { build } from 'vite'
import { expect, test } from 'vitest'
import { plainExports } from './plain-exports-plugin.js'

const SOURCES = {
  shared: 'export let count = 0; export const raise = () => { count += 1 }',
  one: "import { count, raise } from 'shared'; export const next = () => (raise(), count)",
  other: "import { count, raise } from 'shared'; export const both = () => [count, raise]",
}

const inMemory = {
  name: 'in-memory',
  enforce: 'pre',
  resolveId: (id) => (id in SOURCES ? id : undefined),
  load: (id) => SOURCES[id],
}

test('an export between chunks is a plain value, unless it can change', async () => {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [inMemory, plainExports()],
    build: {
      write: false,
      minify: false,
      rolldownOptions: {
        input: ['one', 'other'],
        preserveEntrySignatures: 'strict',
        output: { format: 'cjs', entryFileNames: '[name]', chunkFileNames: '[name]' },
      },
    },
  })
  const loaded = {}
  function load(path) {
    const name = path.replace('./', '')
    const { code } = output.find(({ fileName }) => fileName === name)
    if (!loaded[name]) new Function('exports', 'require', code)((loaded[name] = {}), load)
    return loaded[name]
  }

  const { next } = load('one')
  expect([next(), next()]).toEqual([1, 2])
  expect(Object.values(loaded.shared)).toEqual([2])
  expect(Object.values(Object.getPrototypeOf(loaded.shared))).toEqual([expect.any(Function)])
})
