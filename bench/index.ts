import { cpus, totalmem } from 'node:os'
import { actions } from './measures/actions'
import { forecast } from './measures/forecast'
import { frames } from './measures/frames'
import { growth } from './measures/growth'
import { keys } from './measures/keys'
import { launch } from './measures/launch'
import { memory } from './measures/memory'
import { pages, vault } from './measures/pages'
import { picture } from './measures/picture'
import { scale } from './measures/scale'
import { sight } from './measures/sight'
import { HEADING, lineOf } from './report'
import type { Measure } from './report'

const MEASURES: Record<string, Measure> = {
  launch,
  memory,
  actions,
  keys,
  frames,
  sight,
  scale,
  growth,
  forecast,
  picture,
  pages,
  vault,
}

const names = Object.keys(MEASURES)
const wanted = process.argv.slice(2)
const unknown = wanted.find((name) => !names.includes(name))
if (unknown) {
  console.error(`There is no measure called "${unknown}". Try ${names.join(', ')}.`)
  process.exit(1)
}

const hardware = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`
console.log(`Electron ${process.versions.electron} on ${process.platform}, ${hardware}\n`)
console.log(HEADING)
for (const [name, measure] of Object.entries(MEASURES)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue
  for (const row of measure()) console.log(lineOf(row))
}
