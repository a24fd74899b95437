import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root, tool } from './run.js'

/**
 * The Open Font License must travel with each font, and Vite's own list covers only scripts.
 * @returns {import('vite').Plugin}
 */
export const fontLicences = () => ({
  name: 'font-licences',
  generateBundle() {
    const { devDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
    const source = Object.keys(devDependencies)
      .filter((name) => name.startsWith('@fontsource'))
      .map((name) => `${name}\n\n${readFileSync(tool(`${name}/LICENSE`), 'utf8')}`)
      .join('\n\n')
    this.emitFile({ type: 'asset', fileName: 'licences-of-fonts.txt', source })
  },
})
