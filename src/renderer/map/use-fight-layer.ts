/** The tokens and room keys, and what the rules make of the ground: reach, areas and the line of fire. */
import { computed, onScopeDispose, watch } from 'vue'
import { latticeOf, middleOfFigure } from '@shared/geometry/cells'
import { centreOf } from '@shared/geometry/grid'
import { isInBox } from '@shared/geometry/plane'
import type { Figure } from '@shared/map/drawing'
import { boundsOf } from '@shared/map/scene'
import type { Scene } from '@shared/map/scene'
import { send } from '../api/bridge'
import { useView } from '../api/use-view'
import type { Viewport } from '../canvas/camera'
import type { Images } from '../canvas/images'
import type { MapInput } from '../canvas/input/map-input'
import { paintArea } from '../canvas/paint/area'
import { paintFigures } from '../canvas/paint/figures'
import { boxAt, Layout } from '../canvas/paint/layout'
import { paintLineOfFire } from '../canvas/paint/line-of-fire'
import type { Shot } from '../canvas/paint/line-of-fire'
import { groundTakenBy } from '../canvas/paint/names'
import type { Pen } from '../canvas/paint/pen'
import { paintReach } from '../canvas/paint/reach'
import { paintRooms } from '../canvas/paint/rooms'
import { useDisplay } from '../display/display-store'
import { useMap } from '../stores/map-store'
import { usePages } from '../stores/page-store'
import { useResolver } from '../stores/resolver-store'
import { useSelection } from '../stores/selection-store'
import { tokenAt } from './tools/hit-test'

/** What a room's key and name may take up. */
const KEY_PIXELS = { width: 110, height: 64 }

type Painter = (pen: Pen, viewport: Viewport) => void

/** Of the attack under way, or the one that a click on the token under the pointer would start. */
function useShot(scene: () => Scene, input: MapInput): () => Shot | undefined {
  const [map, resolver, selection] = [useMap(), useResolver(), useSelection()]
  const pointedAt = computed(() => {
    const at = selection.isPoised && map.tool === 'select' && input.pointer.value?.at
    const token = at && !map.dragged ? tokenAt({ map, scene: scene() }, at) : undefined
    return token?.side === map.selected?.side ? undefined : token?.id
  })
  const ends = computed(() => {
    const ids = resolver.view ? [resolver.actor, resolver.target] : [selection.id, pointedAt.value]
    const [from, to] = ids.map((id) => map.tokens.find((token) => token.id === id))
    return from && to && from !== to ? { from, to } : undefined
  })
  const line = useView('map.lineOfFire', () =>
    ends.value ? { from: ends.value.from.id, to: ends.value.to.id } : null,
  )
  return () => {
    if (!ends.value || !line.value) return undefined
    const [{ from, to }, { range, isBlocked, hindrances }] = [ends.value, line.value]
    return {
      from: middleOfFigure(scene().grid, from),
      to: middleOfFigure(scene().grid, to),
      radii: [from.size / 2, to.size / 2],
      words: [map.inUnits(range), ...hindrances].join(' · '),
      way: isBlocked ? 'blocked' : hindrances.length > 0 ? 'hindered' : 'clear',
    }
  }
}

/** Whose reach is shown, here and on the player display. */
function useMover(input: MapInput): () => string | undefined {
  const [map, resolver, selection, display] = [
    useMap(),
    useResolver(),
    useSelection(),
    useDisplay(),
  ]
  const id = computed(() => {
    const isIdle = map.tool === 'select' && map.group.length === 0 && !map.pickedId
    if (!isIdle || resolver.target || resolver.litCells.length > 0) return undefined
    return map.dragged?.id ?? selection.id ?? undefined
  })
  const isShown = computed(() => display.isOpen && display.status?.extras.includes('reach'))
  watch(input.gesture, (gesture) => gesture || (map.dragged = undefined))
  watch(
    [id, () => map.dragged?.to, isShown],
    ([id, to]) => isShown.value && send('display.trace', { id, to }),
    { immediate: true },
  )
  onScopeDispose(() => isShown.value && void send('display.trace', {}))
  return () => id.value
}

export function useFightLayer(
  scene: () => Scene,
  input: MapInput,
  images: Images,
): { paintTokens: Painter; hasShot(): boolean; paintShot: Painter } {
  const [map, resolver, pages] = [useMap(), useResolver(), usePages()]
  const [shot, mover] = [useShot(scene, input), useMover(input)]
  const reach = useView('map.reach', () => {
    const id = mover()
    return id && map.tokens.some((token) => token.id === id) ? { id } : null
  })
  const figures = computed(() => {
    const picked = new Set(map.pickedTokens.map(({ id }) => id))
    const targets = new Set([resolver.target, ...resolver.caught])
    const ringOf = ({ id, ring }: Figure): Figure['ring'] =>
      targets.has(id) ? 'target' : picked.has(id) ? 'chosen' : ring
    return map.tokens.map((token) => ({ ...token, ring: ringOf(token) }))
  })

  const keys = computed(() => map.rooms.flatMap(({ spot }) => spot ?? []))
  const takenAt = (viewport: Viewport): Layout =>
    groundTakenBy(figures.value, scene().grid, viewport, keys.value)

  return {
    paintTokens(pen, viewport) {
      const { grid } = scene()
      const [bounds, taken] = [boundsOf(scene()), takenAt(viewport)]
      const size = {
        width: KEY_PIXELS.width / viewport.scale,
        height: KEY_PIXELS.height / viewport.scale,
      }
      const withKeys = new Layout(
        keys.value.map((at) => boxAt(at, size)),
        taken,
      )
      if (reach.value) paintReach(pen, reach.value, { grid, bounds }, viewport, withKeys)
      const lit = resolver.litCells.filter((cell) => isInBox(bounds, centreOf(grid, cell)))
      paintArea(pen, latticeOf(grid), lit, viewport)
      paintRooms(pen, map, viewport, { chosenId: pages.current?.id, taken })
      paintFigures(pen, figures.value, grid, viewport, images, keys.value)
    },
    hasShot: () => shot() !== undefined,
    paintShot(pen, viewport) {
      const line = shot()
      if (!line) return
      paintLineOfFire(pen, line, takenAt(viewport), viewport)
    },
  }
}
