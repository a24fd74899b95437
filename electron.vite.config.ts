import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { alias } from './scripts/lib/aliases.js'
import { icons } from './scripts/lib/icons-plugin.js'

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      rolldownOptions: {
        input: { index: 'src/main/shell/index.ts', cli: 'src/main/cli/index.ts' },
      },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      rolldownOptions: {
        input: { gm: 'src/preload/gm.ts', player: 'src/preload/player.ts' },
        // A sandboxed preload must be one CommonJS file.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    resolve: { alias },
    plugins: [vue({ features: { optionsAPI: false } }), icons()],
    build: {
      // Electron 41, the oldest that Bothy runs on.
      target: 'chrome146',
      minify: true,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: {
        input: {
          gm: 'src/renderer/gm.html',
          player: 'src/renderer/player.html',
          paper: 'src/renderer/paper.html',
        },
      },
    },
  },
})
