import { onScopeDispose, watch } from 'vue'
import { middleOfFigure } from '@shared/geometry/cells'
import { boxAround, isInBox, widened } from '@shared/geometry/plane'
import { boundsOf } from '@shared/map/scene'
import type { Scene } from '@shared/map/scene'
import { useView } from '../api/use-view'
import { remembered } from '../stores/remembered'
import type { Camera, Pose } from '../canvas/camera'
import { useMap } from '../stores/map-store'

/** Pixels to a cell at 100%. */
export const USUAL_SCALE = 47

/** A grid that is being fitted must be large enough to see. */
const LEAST_FITTING_SCALE = 16

/** Smaller than this, fighters' names run into each other. */
const LEAST_FIGHTING_SCALE = 28

const SETTLE_MS = 400
const FOUND_MARGIN_PIXELS = 140

/** Opens a scene where it was left: or else a picture whole, and a blank map on its tokens. */
export function useFraming(camera: Camera, scene: () => Scene): { showAll(): void } {
  const map = useMap()
  const { id } = scene()
  const left = remembered<Pose | null>(`map-pose/${id}`, null)
  const showAll = (): void => camera.fit(widened(boundsOf(scene()), 0.5))

  function frame(): void {
    const places = map.tokens.map((token) => middleOfFigure(scene().grid, token))
    if (left.value) camera.pose.value = { ...left.value }
    else if (scene().picture || places.length === 0 || map.walls.length > 0) showAll()
    else camera.fit(widened(boxAround(places), 2), USUAL_SCALE)
    closeInToFit()
  }

  function closeInToFit(): void {
    if (map.tool === 'fit') camera.zoom(Math.max(1, LEAST_FITTING_SCALE / camera.pose.value.scale))
  }
  watch(() => map.tool, closeInToFit, { flush: 'post' })

  let isFramed = false
  watch(
    () => camera.size.value.width > 0 && map.cast?.sceneId === id,
    (isReady) => isReady && !isFramed && (frame(), (isFramed = true)),
    { flush: 'post' },
  )
  watch(
    () => map.tokens,
    (now, before) => {
      const known = new Set(before.map((token) => token.id))
      const newcomers =
        isFramed && known.size > 0 ? now.filter((token) => !known.has(token.id)) : []
      for (const token of newcomers) camera.bringIntoView(middleOfFigure(scene().grid, token))
    },
  )
  // Whoever is chosen in a list, or comes to their turn, is looked for.
  watch(
    () => map.selected?.id,
    () => {
      const at = isFramed && map.selected && middleOfFigure(scene().grid, map.selected)
      if (at && !isInBox(camera.viewport.box, at)) camera.bringIntoView(at, FOUND_MARGIN_PIXELS)
    },
  )
  // A fight in one room of a large map is closed in on, and the view goes back when it ends.
  const fight = useView('fight.view')
  let closeUp: { from: Pose; scale: number } | undefined
  watch(
    () => fight.value && Boolean(fight.value.heading),
    (isOn, wasOn) => {
      const from = camera.pose.value
      if (!isOn && closeUp?.scale === from.scale) camera.pose.value = closeUp.from
      closeUp = undefined
      if (!isOn || wasOn === undefined || from.scale >= LEAST_FIGHTING_SCALE) return
      const ids = new Set(fight.value?.cast.filter((who) => who.isFighting).map(({ id }) => id))
      const fighters = map.tokens.filter(({ id }) => ids.has(id))
      if (fighters.length === 0) return
      const places = fighters.map((token) => middleOfFigure(scene().grid, token))
      camera.fit(widened(boxAround(places), 2), USUAL_SCALE)
      closeUp = { from, scale: camera.pose.value.scale }
    },
    { flush: 'post' },
  )
  // A new grid changes what a cell is, and the picture should not jump.
  watch(
    () => scene().picture,
    (now, before) => {
      if (!now || now.hash !== before?.hash) return void (now && showAll())
      const ratio = before.pixelsPerCell / now.pixelsPerCell
      const { x, y, scale } = camera.pose.value
      camera.pose.value = {
        x: (x - before.x) * ratio + now.x,
        y: (y - before.y) * ratio + now.y,
        scale: scale / ratio,
      }
    },
  )

  let timer: number | undefined
  const keep = (): void => void (isFramed && (left.value = camera.pose.value))
  watch(camera.pose, () => (clearTimeout(timer), (timer = window.setTimeout(keep, SETTLE_MS))))
  onScopeDispose(() => clearTimeout(timer))
  return { showAll }
}
