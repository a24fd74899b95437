/** The screen, and the TV, go where play goes. */
import { watch } from 'vue'
import type { ScenesView } from '@shared/contract/map'
import type { MapShowing } from '@shared/display/settings'
import { useView } from '../api/use-view'
import { useDisplay } from '../display/display-store'
import { useResolver } from '../stores/resolver-store'
import { useScreen } from '../stores/screen-store'
import { useSelection } from '../stores/selection-store'

/** What an action can come upon. */
const ON_THE_MAP = ['room', 'mark']

const mapOfPlay = ({ inUse }: ScenesView): MapShowing =>
  inUse ? { kind: 'scene', id: inUse } : { kind: 'overland' }

/** From the overland, a map with no fog would be given away whole, so that waits for the GM. */
function mapToFollowTo(now: ScenesView, before: ScenesView): MapShowing | undefined {
  const scene = now.scenes.find(({ id }) => id === now.inUse)
  const isFit = scene
    ? scene.isDrawn && scene.party.length > 0 && (scene.hasFog || before.inUse !== null)
    : now.hasOverland
  return isFit ? mapOfPlay(now) : undefined
}

export function useFollowPlay(): void {
  const [display, resolver] = [useDisplay(), useResolver()]
  const [screen, selection] = [useScreen(), useSelection()]
  const maps = useView('map.scenes')

  watch(
    () => resolver.made,
    (made) => {
      if (!made || !ON_THE_MAP.includes(made.kind)) return
      screen.workspace = 'battle'
      selection.select(null)
    },
  )

  watch(
    () => resolver.call?.id,
    (id) => id === 'go-to-map' && (screen.workspace = 'battle'),
  )
  // Where they come in is answered on the map that they are bound for.
  watch(
    () =>
      resolver.waiting?.key === 'entrance' &&
      resolver.view?.steps.flatMap(
        (step) => (step.kind === 'choice' && step.key === 'map' && step.answer) || [],
      )[0],
    (sceneId) => sceneId && screen.lookAt(String(sceneId)),
  )

  watch(maps, (now, before) => {
    if (!now || !before || now.inUse === before.inUse) return
    const next = display.isShowing(mapOfPlay(before)) && mapToFollowTo(now, before)
    if (next) void display.show(next)
  })
}
