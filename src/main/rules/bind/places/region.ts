/** Judgement's way of making a region: ten dice say who lives where, and the land follows. */
import { listed } from '@shared/words'
import { rollTogether } from '../../core/ask'
import type { MadeLand, MadePlace } from '../../core/made-land'
import type { Procedure } from '../../core/procedure'
import { unattended } from '../../core/road/unattended'
import { buildRoads, settleHumans } from './humans'
import { cellOf, MAP, MIDDLE, neighboursOf, POINTS, within } from './pentagram'
import { rollDwarves, rollElves, rollGnolls, rollGnomes, rollLair } from './peoples'
import type { Home } from './peoples'
import { DWELLERS, regionTables } from './region-tables'
import { Sketch } from './sketch'
import { drawWaters, LOCH, raiseMountains, riversAt, riversFrom } from './waters'

/** Who lives at each point, from the first. */
type Dwellers = string[]

const pointsOf = (dwellers: Dwellers, ...kinds: string[]): number[] =>
  POINTS.filter((point) => kinds.includes(dwellers[point - 1] ?? ''))

const mountainsOf = (dwellers: Dwellers): number[] => pointsOf(dwellers, 'dragon', 'dwarves')

function rollHome(dwellers: Dwellers, point: number): Procedure<Home> {
  const kind = dwellers[point - 1] ?? ''
  const hasLoch = (it: number): boolean => riversAt(riversFrom(mountainsOf(dwellers)), it) >= LOCH
  const lair = regionTables().lairs[kind]
  if (lair) return rollLair(lair)
  if (kind === 'dwarves') return rollDwarves()
  if (kind === 'elves') return rollElves(hasLoch(point))
  if (kind === 'gnolls') return rollGnolls()
  const homely = [...pointsOf(dwellers, 'gnomes', 'gnolls'), ...mountainsOf(dwellers)]
  return rollGnomes(
    1 + neighboursOf(point).filter((it) => homely.includes(it) || hasLoch(it)).length,
  )
}

function addLostCity(sketch: Sketch, lair: MadePlace): void {
  const city = sketch.add(lair.cell, {
    name: 'Lost City',
    icon: 'ancient-ruins',
    lodging: 'camp',
    isSecret: true,
  })
  city.notes = `It is held from [[${lair.name}]].\n\n\`do: lost city ${city.name}\``
  lair.notes = lair.notes.replace('A lost city', `[[${city.name}]]`)
}

/** Returns the place at each point. The others go first, so that no bailey takes their hex. */
function* settle(sketch: Sketch, dwellers: Dwellers): Procedure<Map<number, MadePlace>> {
  const humans = pointsOf(dwellers, 'humans')
  const seats = new Map<number, MadePlace>()
  for (const point of POINTS.filter((it) => !humans.includes(it)))
    seats.set(point, sketch.add(cellOf(point), yield* rollHome(dwellers, point)))
  for (const point of humans) seats.set(point, yield* settleHumans(sketch, point))
  for (const seat of seats.values())
    if (seat.notes.includes('A lost city')) addLostCity(sketch, seat)
  return seats
}

function* draw(dwellers: Dwellers, taken: string[]): Procedure<MadeLand> {
  const sketch = new Sketch(taken)
  raiseMountains(sketch, mountainsOf(dwellers))
  for (const point of pointsOf(dwellers, 'gnomes')) sketch.shade('hills', within(cellOf(point), 1))
  const waters = drawWaters(sketch, mountainsOf(dwellers))
  const seats = yield* settle(sketch, dwellers)

  const humans = pointsOf(dwellers, 'humans')
  const traders = pointsOf(dwellers, 'dwarves').filter((point) =>
    neighboursOf(point).some((it) => humans.includes(it)),
  )
  const [first, gateway] = [humans[0], humans.at(-1)]
  if (gateway) buildRoads(sketch, [...humans, ...traders], gateway)
  for (const [point, seat] of seats) {
    const near = listed(neighboursOf(point).map((it) => `[[${seats.get(it)?.name}]] (${it})`))
    seat.notes +=
      `\n\n**Point ${point}.** ${waters.get(point)} Its neighbours are ${near}.`.replace('  ', ' ')
  }
  const { ground, roads, rivers, places } = sketch
  const summary = `${POINTS.map((it) => `${it}: ${seats.get(it)?.name} (${dwellers[it - 1]})`).join('; ')}.`
  const start = (first && seats.get(first)?.cell) || MIDDLE
  return { map: { ...MAP }, ground, roads, rivers, places, start, summary }
}

/** The Judge may throw the first ten dice. The hundred or so that follow throw themselves. */
export function* makeRegion(taken: string[]): Procedure<MadeLand> {
  const throws = yield* rollTogether(
    POINTS.map((point) => ({
      key: `point-${point}`,
      label: `Point ${point}`,
      dice: '1D6',
      row: 'A die for each point',
      gm: true,
    })),
  )
  const dwellers = throws.map(({ total }, place) => DWELLERS[total + place - 1] ?? 'humans')
  return yield* unattended(draw(dwellers, taken))
}
