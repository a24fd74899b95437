/** Format 1 did not say whom the players had met, or whose a tally was except by name. */
import type { Upgrading } from '@main/rules/core/records'
import { centreOf } from '@shared/geometry/grid'
import type { Cell, Grid } from '@shared/geometry/grid'
import { contains } from '@shared/geometry/region'
import type { Region } from '@shared/geometry/region'
import type { NewEntry, Tally } from '@shared/log'

interface OldToken {
  sceneId: string
  characterId: string
  cell: Cell
  isHidden?: boolean
}

function wasOnShow({ sceneId, cell, isHidden }: OldToken, { stored }: Upgrading): boolean {
  const scene = stored<{ id: string; grid: Grid; hasFog?: boolean }>('scene').find(
    ({ id }) => id === sceneId,
  )
  if (isHidden || !scene?.hasFog) return !isHidden
  return stored<{ sceneId: string; revealed: Region }>('fog').some(
    (band) => band.sceneId === sceneId && contains(band.revealed, centreOf(scene.grid, cell)),
  )
}

/** Whoever the display would have shown has been met. */
export function characterAsMet(old: { id: string }, upgrading: Upgrading): unknown {
  const theirs = upgrading.stored<OldToken>('token').filter((each) => each.characterId === old.id)
  return { ...old, isMet: theirs.length === 0 || theirs.some((each) => wasOnShow(each, upgrading)) }
}

type OldEntry = Omit<NewEntry, 'tallies'> & { tallies?: (Omit<Tally, 'who'> & { who?: string })[] }

export function talliesWithIds({ tallies, ...entry }: OldEntry): NewEntry {
  const named = tallies?.map(({ who: name, ...tally }): Tally => {
    const id = entry.who.find((one) => one.name === name)?.id ?? ''
    return name === undefined ? tally : { ...tally, who: { id, name } }
  })
  return named ? { ...entry, tallies: named } : entry
}
