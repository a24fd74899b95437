import { defineConfig } from 'vitest/config'
import { alias } from './scripts/lib/aliases.js'

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['src/**/*.test.ts', 'scripts/**/*.test.ts'],
    setupFiles: ['vitest.setup.ts'],
    // No test mocks a module, so files can share a worker and load the rules once.
    isolate: false,
    maxWorkers: 2,
    testTimeout: 120_000,
  },
})
