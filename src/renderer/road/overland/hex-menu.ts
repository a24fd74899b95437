import type { Brush } from '@shared/contract/road'
import { sameCell } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import { TERRAINS } from '@shared/road/hexes'
import type { GroupMarker, OverlandView } from '@shared/road/views'
import { capitalised } from '@shared/words'
import { send } from '../../api/bridge'
import { hexIn } from '../../canvas/overland/land'
import { usePages } from '../../stores/page-store'
import { useRoad } from '../../stores/road-store'
import { section } from '../../ui/menu'
import type { MenuItem, MenuSection } from '../../ui/menu'

/** What can be done with a hex, and with any place in it. */
export function hexMenu(
  overland: OverlandView,
  marker: GroupMarker | undefined,
  cell: Cell,
  editPlace: () => unknown,
): MenuSection[] {
  const { group } = useRoad()
  const { terrain = 'plains', isRevealed } = hexIn(overland, cell) ?? {}
  const place = overland.places.find((each) => sameCell(each.cell, cell))
  const before = marker?.waypoints ?? []
  const isElsewhere = !overland.hasParty || !marker || !sameCell(marker.at, cell)
  const canGo = overland.hasParty && isElsewhere
  const routing = (label: string, waypoints: Cell[]): MenuItem => ({
    label,
    run: () => send('road.setRoute', { group, waypoints }),
  })
  const painting = (label: string, brush: Brush): MenuItem => ({
    label,
    run: () => send('overland.paint', { overland: overland.id, brush, cells: [cell] }),
  })
  const ofPlace = place && [
    { label: 'Open its page', run: () => usePages().open({ kind: 'place', id: place.id }) },
    { label: 'Edit…', run: editPlace },
  ]
  return [
    section(place?.name ?? '', ofPlace ?? []),
    section(`${capitalised(terrain)} hex`, [
      canGo && routing('Travel here', [cell]),
      canGo && before.length > 0 && routing('Go on to here afterwards', [...before, cell]),
      isElsewhere && {
        label: 'Put them here',
        note: 'no time passes',
        run: () => send('road.putGroup', { group, overland: overland.id, cell }),
      },
      !place && { label: 'Add a place…', run: editPlace },
      isRevealed ? painting('Hide from players', 'hide') : painting('Reveal to players', 'reveal'),
      {
        label: 'Terrain',
        items: TERRAINS.filter((id) => id !== terrain).map((id) => painting(capitalised(id), id)),
      },
    ]),
  ]
}
