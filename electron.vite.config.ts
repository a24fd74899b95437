import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { alias } from './scripts/lib/aliases.js'
import { icons } from './scripts/lib/icons-plugin.js'

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      rollupOptions: {
        input: { index: 'src/main/shell/index.ts', cli: 'src/main/cli/index.ts' },
      },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      rollupOptions: {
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
      minify: true,
      chunkSizeWarningLimit: 2000,
      rollupOptions: {
        input: ['gm', 'player', 'paper'].map((page) => `src/renderer/${page}.html`),
      },
    },
  },
})
