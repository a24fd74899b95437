import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root, tool } from './run.js'

const QUOTED_NAME = /(?<=['"`])[a-z0-9]+(?:-[a-z0-9]+)*(?=['"`])|(?<=icon: )[a-z0-9-]+/g

/** @param {string} folder */
const quotedNames = (folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => /(?<!\.test)\.(ts|vue|json|yaml)$/.test(path))
    .flatMap((path) => readFileSync(join(root, folder, path), 'utf8').match(QUOTED_NAME) ?? [])

/**
 * SVG path data by name, for each of the 4,000 game-icons.net icons whose name stands in quotes
 * anywhere in the source or the catalogues, or after `icon:` in a game file. A few false matches
 * cost less than a list.
 */
function iconsInUse() {
  /** @type {Record<string, { body: string }>} */
  const all = JSON.parse(readFileSync(tool('@iconify-json/game-icons/icons.json'), 'utf8')).icons
  const named = new Set(['src', 'resources'].flatMap(quotedNames))
  const paths = Object.entries(all)
    .filter(([name]) => named.has(name))
    .map(([name, { body }]) => [name, [...body.matchAll(/ d="([^"]+)"/g)].map(([, d]) => d)])
  return Object.fromEntries(paths)
}

/**
 * Puts the icons in each page as data. As part of a script they would be held three times over.
 * @returns {import('vite').Plugin}
 */
export const icons = () => ({
  name: 'icons',
  transformIndexHtml: {
    order: 'post',
    handler: () => [
      {
        tag: 'script',
        attrs: { id: 'icons', type: 'application/json' },
        children: JSON.stringify(iconsInUse()),
        injectTo: 'body',
      },
    ],
  },
})
