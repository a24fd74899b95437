import { SUMMON } from '@shared/calls'
import { cellAt, isHex } from '@shared/geometry/grid'
import { PROP_IDS, PROPS } from '@shared/map/props'
import type { NewMark } from '@shared/map/scene'
import { send } from '../../api/bridge'
import type { Pointer } from '../../canvas/input/gesture'
import { toCentre } from '../../canvas/input/gestures'
import { section } from '../../ui/menu'
import type { MenuItem, MenuSection } from '../../ui/menu'
import { drop } from '../tools/drag-tokens'
import { leave, markOf, stampProp, TORCH } from '../tools/marking'
import type { MapContext } from '../tools/tool'
import { itemFor } from './items'

/** Who can be put there, and what. */
export async function groundMenu(context: MapContext, pointer: Pointer): Promise<MenuSection> {
  const { map, scene } = context
  const cell = cellAt(scene.grid, pointer.at)
  const movers = map.group.length > 0 ? map.pickedTokens : map.selected ? [map.selected] : []
  const [leader, ids] = [movers[0], movers.map(({ id }) => id)]
  const encounters = (await send('encounters.view')) ?? []
  const adding = (label: string, kind: NewMark['kind'], rest?: Partial<NewMark>): MenuItem => ({
    label,
    run: () => leave(context, markOf(kind, [toCentre(scene.grid, pointer)], rest)),
  })
  return section(isHex(scene.grid) ? 'This hex' : 'This spot', [
    leader && {
      label: `Move ${movers.length > 1 ? 'them' : leader.name} here`,
      run: () => drop(scene.id, { ids, leader: leader.id, to: cell }),
    },
    itemFor({ label: 'Add foes here…', call: { id: SUMMON } }, { cell }),
    {
      label: 'Run an encounter here',
      // One that was kept on a map has places of its own.
      items: encounters
        .filter(({ foes, sceneId }) => foes.length > 0 && !sceneId)
        .map(({ id, name }) => {
          const call = { id: 'run-encounter', answers: { encounter: id } }
          return itemFor({ label: name, call, instant: true }, { cell })
        }),
    },
    {
      label: 'Bring on here',
      items: (map.cast?.absent ?? []).map(({ id, name }) => ({
        label: name,
        run: () => send('tokens.place', { scene: scene.id, places: [{ id, cell }] }),
      })),
    },
    {
      label: 'Stamp a prop',
      items: PROP_IDS.map((id) => ({
        label: PROPS[id].name,
        run: () => stampProp(context, pointer, id),
      })),
    },
    {
      label: 'Add',
      items: [
        adding('A light', 'light', TORCH),
        adding('A note', 'note'),
        adding('A trap or hidden thing', 'trap', { isSecret: true }),
        adding('A way to another map', 'stairs'),
      ],
    },
  ])
}
