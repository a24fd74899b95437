import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import { useView } from '../api/use-view'
import { remembered } from './remembered'

export type WorkspaceId =
  'road' | 'battle' | 'party' | 'bestiary' | 'journal' | 'handouts' | 'rules'

/** Which part of the screen is in front. */
export const useScreen = defineStore('screen', () => {
  const workspace = remembered<WorkspaceId | null>('workspace', null)

  // A campaign first opens on its fight, or on the Road, or else on making a party.
  watch(useView('fight.view'), (fight) => {
    if (fight)
      workspace.value ??= fight.heading ? 'battle' : fight.cast.length > 0 ? 'road' : 'party'
  })

  return {
    workspace,
    /** The workspace shows the ruleset's panels itself, so the side need not. */
    showsPanels: ref(false),
  }
})
