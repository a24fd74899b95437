/** The screen, and the TV, go where play goes. */
import { watch } from 'vue'
import { useView } from '../api/use-view'
import { useDisplay } from '../display/display-store'
import { useResolver } from '../stores/resolver-store'
import { useScreen } from '../stores/screen-store'
import { useSelection } from '../stores/selection-store'

/** What an action can come upon. */
const ON_THE_MAP = ['room', 'mark']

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
    if (!now?.inUse || !before || now.inUse === before.inUse) return
    const { isDrawn, party = [] } = now.scenes.find(({ id }) => id === now.inUse) ?? {}
    if (party.length === 0) return
    const wasShown = before.inUse && display.isShowing({ kind: 'scene', id: before.inUse })
    if (wasShown && isDrawn) void display.show({ kind: 'scene', id: now.inUse })
  })
}
