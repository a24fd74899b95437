/** Hidden things that halt the party's move. What they then do is on their page. */
import type { Character } from '@main/rules/core/character'
import { centreOf } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import { gap } from '@shared/geometry/plane'
import type { Mark } from '@shared/map/scene'
import { ref } from '@shared/ref'
import type { Ref } from '@shared/ref'
import type { CampaignTable } from '../core/campaign-table'
import { excerpt } from '../records/rows'
import { marks } from './records'
import type { Site } from './tokens'

/** Enough to take in the cell that it lies in, wherever in that cell it was put. */
const LEAST_REACH_CELLS = 0.71

/** Finds the one that reaches a cell, of those that are still hidden and set. */
export function trapFinder({ records, scene }: Site): (cell: Cell) => Mark | undefined {
  const traps = records
    .allWith(marks, 'sceneId', scene.id)
    .filter(({ kind, isSecret, isSprung }) => kind === 'trap' && isSecret && !isSprung)
  return (cell) =>
    traps.find(
      ({ points: [at], radius }) =>
        gap(at, centreOf(scene.grid, cell)) <= Math.max(LEAST_REACH_CELLS, radius),
    )
}

/** The first on a way, with the cells walked as far as it. */
export function trapOn(site: Site, way: Cell[]): { trap: Mark; cells: Cell[] } | undefined {
  const trapIn = trapFinder(site)
  for (const [steps, cell] of way.entries()) {
    const trap = trapIn(cell)
    if (trap) return { trap, cells: way.slice(0, steps + 1) }
  }
}

export function spring(table: CampaignTable, trap: Mark, who: Character): Ref {
  trap.isSprung = true
  const what = excerpt(trap.text).replace(/(\. .*|\.?)$/s, '.')
  table.log({
    kind: 'map',
    audience: 'gm',
    tone: 'warn',
    text: `${who.name} comes upon something hidden${trap.text ? `: ${what}` : '.'}`,
    who: [who],
  })
  return ref(marks.kind, trap.id)
}
