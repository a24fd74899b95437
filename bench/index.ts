import { cpus, totalmem } from 'node:os'
import { loadAllRules } from '@main/rules'
import { actions } from './measures/actions'
import { forecast } from './measures/forecast'
import { frames } from './measures/frames'
import { growth } from './measures/growth'
import { keys } from './measures/keys'
import { launch } from './measures/launch'
import { moves, opening } from './measures/maps'
import { memory } from './measures/memory'
import { pages, vault } from './measures/pages'
import { scale } from './measures/scale'
import { sight } from './measures/sight'
import { picture, stalls } from './measures/stalls'
import { tableOf } from './report'
import type { Measure } from './report'

const USUAL: Record<string, Measure> = {
  launch,
  memory,
  actions,
  stalls,
  picture,
  opening,
  scale,
  moves,
  forecast,
  pages,
  vault,
}

/** The rest run only when named. */
const MEASURES: Record<string, Measure> = { ...USUAL, keys, frames, sight, growth }

const names = Object.keys(MEASURES)
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(USUAL)
const unknown = wanted.find((name) => !names.includes(name))
if (unknown) {
  console.error(`There is no measure called "${unknown}". Try ${names.join(', ')}.`)
  process.exit(1)
}

await loadAllRules()
const rows = wanted.flatMap((name) => {
  const start = performance.now()
  try {
    return MEASURES[name]?.() ?? []
  } catch (error) {
    // The other measures are still worth having.
    console.error(error)
    process.exitCode = 1
    return []
  } finally {
    console.error(`${name}: ${Math.round((performance.now() - start) / 1000)} s`)
  }
})

const hardware = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`
console.log(`Electron ${process.versions.electron} on ${process.platform}, ${hardware}.\n`)
console.log(tableOf(rows))
