import type { ReadMap } from '@shared/map/import'
import { count, listed } from '@shared/words'
import { addMap } from '@main/campaign/map/scenes'
import type { Staging, Staged } from './staging'

export function stageMap({ table }: Staging, map: ReadMap): Staged {
  const { name, columns, rows, pixelsPerCell, isGuess, picture, walls, lights, warnings } = map
  const byKind = Map.groupBy(walls, ({ kind }) => (kind === 'object' ? 'wall' : kind))
  const guess = isGuess ? ' (a guess, to confirm on the map)' : ''
  return {
    kind: 'map',
    summary: `the map “${name}”`,
    warnings,
    facts: [
      ['Grid', `${columns} × ${rows} cells of ${Math.round(pixelsPerCell)} pixels${guess}`],
      ['Picture', picture ? `${picture.width} × ${picture.height} pixels` : 'None'],
      ['Walls', listed([...byKind].map(([kind, { length }]) => count(length, kind))) || 'None'],
      ['Lights', String(lights.length || 'None')],
    ],
    finish: () => addMap(table, map),
  }
}
