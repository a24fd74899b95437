import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import type { Plugin } from 'vite'
import { alias } from './scripts/lib/aliases.js'
import { fontLicences } from './scripts/lib/font-licences-plugin.js'
import { icons } from './scripts/lib/icons-plugin.js'
import { plainExports } from './scripts/lib/plain-exports-plugin.js'

/** Lists the licences of the libraries bundled. */
const license = { fileName: 'licences.md' }

/** V8 keeps a script's text, and at two bytes a letter if it has so much as one curly quote. */
const codegen = { removeWhitespace: true, asciiOnly: true }

/** Or the project's own package.json would have its files taken for ES modules. */
const commonJsFolder: Plugin = {
  name: 'commonjs-folder',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }' })
  },
}

export default defineConfig({
  main: {
    plugins: [commonJsFolder, plainExports()],
    // fflate's Node build declares a `require` that clashes with the bundler's own.
    resolve: { alias: { ...alias, fflate: 'fflate/browser' } },
    build: {
      license,
      rolldownOptions: {
        input: {
          index: 'src/main/shell/index.ts',
          cli: 'src/main/cli/index.ts',
          thread: 'src/main/host/tasks/thread.ts',
        },
        // Only CommonJS can be given V8's code cache: see host/loading.
        output: {
          format: 'cjs',
          entryFileNames: '[name].js',
          chunkFileNames: 'chunks/[name]-[hash].js',
          dynamicImportInCjs: false,
          // Functions keep their names, for stack traces.
          minify: { mangle: { toplevel: false, keepNames: true }, compress: false, codegen },
        },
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
    // Or hot reloading would look for its server at the page's own host, app://gm.
    server: { hmr: { host: 'localhost' } },
    plugins: [vue({ features: { optionsAPI: false } }), icons(), fontLicences()],
    build: {
      // Electron 41, the oldest that Bothy runs on.
      target: 'chrome146',
      minify: true,
      license,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: {
        input: {
          gm: resolve('src/renderer/gm.html'),
          player: resolve('src/renderer/player.html'),
          paper: resolve('src/renderer/paper.html'),
        },
        checks: { bundlerTimings: false },
        output: { minify: { codegen } },
      },
    },
  },
})
