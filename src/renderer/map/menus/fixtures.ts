/** What can be done with a door, a mark or a room. */
import { contains } from '@shared/geometry/region'
import { inside, isTemplate } from '@shared/map/marks'
import type { DrawnMark } from '@shared/map/marks'
import { PROPS } from '@shared/map/props'
import { ROOM_STATES, roomName } from '@shared/map/rooms'
import type { RoomMarker } from '@shared/map/rooms'
import { doorInWords, MARK_NAMES } from '@shared/map/scene'
import type { Mark, Wall } from '@shared/map/scene'
import { capitalised } from '@shared/words'
import { send } from '../../api/bridge'
import { usePages } from '../../stores/page-store'
import { useResolver } from '../../stores/resolver-store'
import { section } from '../../ui/menu'
import type { MenuItem, MenuSection } from '../../ui/menu'
import { turned } from '../tools/marking'
import { swing } from '../tools/select'
import type { MapContext } from '../tools/tool'
import { itemFor, itemsFor } from './items'

const erasing = ({ scene }: MapContext, id: string): MenuItem => ({
  label: 'Erase',
  run: () => send('map.erase', { scene: scene.id, ids: [id] }),
})

export function doorMenu(context: MapContext, door: Wall): MenuSection {
  const { kind, lock, isOpen, isFound } = door
  const scene = context.scene.id
  const change = (label: string, changed: Partial<Wall>): MenuItem => ({
    label,
    run: () => send('walls.set', { scene, walls: [{ ...door, ...changed }] }),
  })
  return section(capitalised(doorInWords(door)), [
    { label: isOpen ? 'Shut' : 'Open', run: () => swing(scene, door) },
    lock && change(lock === 'locked' ? 'Unlock' : 'Free it', { lock: undefined }),
    lock !== 'locked' && change('Lock', { lock: 'locked', isOpen: false }),
    lock !== 'stuck' && change('Jam', { lock: 'stuck', isOpen: false }),
    kind === 'door' && change('Make it secret', { kind: 'secret', isOpen: false, isFound: false }),
    kind === 'secret' &&
      !isOpen &&
      change(isFound ? 'Hide it again' : 'They find it', { isFound: !isFound }),
    kind === 'secret' && change('Make it a plain door', { kind: 'door', isFound: undefined }),
    erasing(context, door.id),
  ])
}

export async function markMenu(context: MapContext, mark: DrawnMark<Mark>): Promise<MenuSection> {
  const { map, scene } = context
  const { id, kind, prop, isSecret, leadsTo } = mark
  const change = (label: string, changed: Partial<Mark>): MenuItem => ({
    label,
    run: () => send('marks.set', { mark: { ...mark, ...changed } }),
  })
  const ids = isTemplate(mark) ? inside(scene.grid, mark, map.tokens).map((it) => it.id) : []
  const group = ids.length > 0 ? await send('group.actions', { ids }) : undefined
  const going = { id: 'go-to-map', answers: { map: leadsTo ?? '', stairs: id } }
  const isAlwaysSecret = kind === 'note' || kind === 'light'
  return section(prop ? PROPS[prop.id].name : capitalised(MARK_NAMES[kind]), [
    ...itemsFor(group?.actions, { template: id }),
    !!leadsTo && itemFor({ label: 'Go there', call: going, instant: true }),
    prop && change('Turn', turned(prop)),
    { label: 'Edit', run: () => (map.pickedId = id) },
    !isAlwaysSecret &&
      change(isSecret ? 'Show to players' : 'Hide from players', { isSecret: !isSecret }),
    erasing(context, id),
  ])
}

export async function roomMenu({ map, scene }: MapContext, room: RoomMarker): Promise<MenuSection> {
  const { id, spot, floor } = room
  const view = await send('room.view', { id })
  const { buttons = [], links = [] } = view?.here[0] ?? {}
  const fog = (label: string, reveals: boolean): MenuItem | false =>
    !!(spot && floor) && {
      label,
      run: () => send('fog.set', { scene: scene.id, shape: { kind: 'room', at: spot }, reveals }),
    }
  const isRevealed = !map.revealed || (!!spot && contains(map.revealed, spot))
  return section(roomName(room), [
    { label: 'Open its page', run: () => usePages().open({ kind: 'room', id }) },
    !view?.isPartyIn && {
      label: 'Enter',
      run: () => useResolver().start({ id: 'enter-room', answers: { room: id } }, true),
    },
    // An icon alone, such as a cross, means nothing away from its line.
    ...buttons.filter(({ icon }) => !icon).map((it) => ({ ...itemFor(it), note: links[0]?.name })),
    isRevealed ? fog('Cover with fog', false) : fog('Lift its fog', true),
    {
      label: 'Mark as',
      items: ROOM_STATES.filter((state) => state !== room.state).map((state) => ({
        label: capitalised(state),
        run: () => send('room.set', { id, state }),
      })),
    },
  ])
}
