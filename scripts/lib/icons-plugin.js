import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root, tool } from './run.js'

const MODULE = 'virtual:icons'
const QUOTED_NAME = /(?<=['"`])[a-z0-9]+(?:-[a-z0-9]+)*(?=['"`])|(?<=icon: )[a-z0-9-]+/g

/** @param {string} folder */
const quotedNames = (folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => /(?<!\.test)\.(ts|vue|json|yaml)$/.test(path))
    .flatMap((path) => readFileSync(join(root, folder, path), 'utf8').match(QUOTED_NAME) ?? [])

/**
 * Bundles, as SVG path data by name, each of the 4,000 game-icons.net icons whose name stands
 * in quotes anywhere in the source or the catalogues, or after `icon:` in a game file. A few false matches cost less than a list.
 * @returns {import('vite').Plugin}
 */
export const icons = () => ({
  name: 'icons',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
  load(id) {
    if (id !== `\0${MODULE}`) return
    /** @type {Record<string, { body: string }>} */
    const all = JSON.parse(readFileSync(tool('@iconify-json/game-icons/icons.json'), 'utf8')).icons
    const named = new Set(['src', 'resources'].flatMap(quotedNames))
    const paths = Object.entries(all)
      .filter(([name]) => named.has(name))
      .map(([name, { body }]) => [name, [...body.matchAll(/ d="([^"]+)"/g)].map(([, d]) => d)])
    return `export default JSON.parse(${JSON.stringify(JSON.stringify(Object.fromEntries(paths)))})`
  },
})
