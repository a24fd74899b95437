import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { useView } from '../api/use-view'
import { remembered } from './remembered'

export type WorkspaceId =
  'road' | 'battle' | 'party' | 'bestiary' | 'journal' | 'handouts' | 'rules'

/** Which part of the screen is in front. */
export const useScreen = defineStore('screen', () => {
  const workspace = remembered<WorkspaceId | null>('workspace', null)

  /** A map other than the one that play is on. Looking at it changes nothing in the campaign. */
  const lookingAt = remembered<string | null>('map looked at', null)
  const maps = useView('map.scenes')

  function lookAt(sceneId: string | null): void {
    lookingAt.value = sceneId === maps.value?.inUse ? null : sceneId
    workspace.value = 'battle'
  }

  // The view goes to a map that has just been added, and otherwise wherever play goes.
  watch(maps, (now, before) => {
    if (!now) return
    const known = new Set((before ?? now).scenes.map(({ id }) => id))
    const added = now.scenes.find(({ id }) => !known.has(id))
    const kept = now.scenes.find(({ id }) => id === lookingAt.value)
    const wanted = before && now.inUse !== before.inUse ? undefined : (added ?? kept)
    lookingAt.value = wanted && wanted.id !== now.inUse ? wanted.id : null
  })
  watch(workspace, (next) => next === 'road' && (lookingAt.value = null))

  // A campaign first opens on its fight, or on the Road, or else on making a party.
  watch(useView('fight.view'), (fight, before) => {
    if (fight?.heading && before && !before.heading) lookingAt.value = null
    if (fight)
      workspace.value ??= fight.heading ? 'battle' : fight.cast.length > 0 ? 'road' : 'party'
  })

  return {
    workspace,
    lookingAt,
    lookAt,
    /** The map looked at, if foes who are added now should go on it. */
    stocked: computed(() =>
      workspace.value === 'road'
        ? undefined
        : maps.value?.scenes.find(({ id, isDrawn }) => isDrawn && id === lookingAt.value)?.id,
    ),
    /** The workspace shows the ruleset's panels itself, so the side need not. */
    showsPanels: ref(false),
  }
})
