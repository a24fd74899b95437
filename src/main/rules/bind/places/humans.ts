/** Brochs, baileys and towns, and the roads between them. */
import { neighbours } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import { count } from '@shared/words'
import type { MadePlace } from '../../core/made-land'
import type { Procedure } from '../../core/procedure'
import { different, pairsOfThree, rolled, thrown } from './dice'
import { cellOf, edgeBeyond, GRID, hexesApart, MAP, wayBetween, winding } from './pentagram'
import { featuresAt, pageOf, regionTables } from './region-tables'
import type { Sketch } from './sketch'

const BROCHS_FOR_A_TOWN = 3
const [LONGEST_STRETCH_MILES, TAVERN_MILES] = [10, 40]

export function* rollBailey(): Procedure<{ name: string; notes: string }> {
  const faces = yield* thrown('Bailey')
  const features = featuresAt(regionTables().baileys, pairsOfThree(faces))
  const ending = features.length > 1 ? features.at(-1)?.ending : 'ham'
  const notes = yield* pageOf(`A bailey of ${50 * (faces[0] ?? 0)} people.`, features)
  return { name: `${features[0]?.name}${ending}`, notes }
}

function* addTown(sketch: Sketch, cell: Cell, baileys: number): Procedure<MadePlace> {
  const sums = (yield* thrown('Town')).map((face) => Math.min(16, face + baileys))
  const features = featuresAt(regionTables().towns, different(sums), 7)
  const notes = yield* pageOf(`A town, fed by ${count(baileys, 'bailey')}.`, features)
  const name = `${features[0]?.name}borough`
  return sketch.add(cell, { name, notes, icon: 'castle', region: 'Town', lodging: 'board' })
}

/** Brochs ring a town at 5 miles, each with two baileys beside it. Returns what is in the middle. */
export function* settleHumans(sketch: Sketch, point: number): Procedure<MadePlace> {
  const middle = cellOf(point)
  const brochs = yield* rolled(`Brochs at point ${point}`)
  const town = brochs >= BROCHS_FOR_A_TOWN ? yield* addTown(sketch, middle, 2 * brochs) : undefined
  const made: MadePlace[] = []
  for (let place = 0; place < brochs; place++) {
    const side = (point + Math.floor((6 * place) / brochs)) % 6
    const step = (from: Cell, turn = 0): Cell => neighbours(GRID, from)[(side + turn) % 6] ?? from
    const site = !town && place === 0 ? middle : step(step(middle))
    const [one, other] = [yield* rollBailey(), yield* rollBailey()]
    const broch = sketch.add(site, { name: `${one.name} Broch`, icon: 'stone-tower' })
    const baileys = [
      sketch.add(step(broch.cell, 1), { ...one, icon: 'village' }),
      sketch.add(step(broch.cell, 5), { ...other, icon: 'village' }),
    ]
    broch.notes = `A broch, which guards ${baileys.map(({ name }) => `[[${name}]]`).join(' and ')}.`
    for (const bailey of baileys) bailey.notes += `\n\n[[${broch.name}]] guards it.`
    sketch.paint(
      'farmland',
      [broch, ...baileys].map(({ cell }) => cell),
    )
    sketch.roads.push(
      wayBetween(middle, broch.cell),
      ...baileys.map(({ cell }) => wayBetween(broch.cell, cell)),
    )
    made.push(broch)
  }
  if (town) sketch.paint('farmland', [town.cell])
  return town ?? (made[0] as MadePlace)
}

const SHELTERS = [
  'Rook',
  'Alder',
  'Fern',
  'Hare',
  'Thorn',
  'Wren',
  'Birch',
  'Otter',
  'Rowan',
  'Sloe',
  'Elder',
  'Owl',
]

/** Keeps halving a road until no stretch of it is too long. */
function addShelters(sketch: Sketch, road: Cell[]): void {
  const miles = (road.length - 1) * MAP.milesAHex
  const half = Math.floor(road.length / 2)
  const cell = road[half]
  if (miles <= LONGEST_STRETCH_MILES || !cell) return
  const word = SHELTERS[sketch.places.length % SHELTERS.length]
  const shelter =
    miles >= TAVERN_MILES
      ? {
          name: `${word} Tavern`,
          icon: 'tavern-sign',
          notes: 'A lonely tavern.',
          lodging: 'board' as const,
        }
      : { name: `${word} Bothy`, icon: 'hut', notes: 'A bothy.' }
  if (!sketch.placeAt(cell)) sketch.add(cell, shelter)
  addShelters(sketch, road.slice(0, half + 1))
  addShelters(sketch, road.slice(half))
}

/** Each point is joined to the nearest that is joined already. One road leaves from `gateway`. */
export function buildRoads(sketch: Sketch, points: number[], gateway: number): void {
  const toil = (cell: Cell): number =>
    winding(cell) / 10 +
    (['mountains', 'water', 'marsh'].includes(sketch.terrainAt(cell) ?? '') ? 2 : 0)
  const roads = [wayBetween(cellOf(gateway), edgeBeyond(gateway), toil)]
  const joined = [gateway]
  while (joined.length < points.length) {
    const pairs = points
      .filter((it) => !joined.includes(it))
      .flatMap((to) => joined.map((from) => ({ from, to })))
    const length = ({ from, to }: (typeof pairs)[number]): number =>
      hexesApart(cellOf(from), cellOf(to))
    const { from, to } = pairs.reduce((best, pair) => (length(pair) < length(best) ? pair : best))
    roads.push(wayBetween(cellOf(from), cellOf(to), toil))
    joined.push(to)
  }
  sketch.roads.push(...roads)
  for (const road of roads) addShelters(sketch, road)
}
