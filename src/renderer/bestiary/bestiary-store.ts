import { defineStore } from 'pinia'
import { ref } from 'vue'
import type { EncounterView } from '@shared/contract/forecast'
import { remembered } from '../stores/remembered'
import { useScreen } from '../stores/screen-store'
import { useSelection } from '../stores/selection-store'

/** What the Bestiary has open. */
export const useBestiary = defineStore('bestiary', () => {
  const screen = useScreen()
  const selection = useSelection()
  const page = remembered<'creatures' | 'encounters'>('bestiary page', 'creatures')
  const encounterId = remembered('encounter', '')
  /** The creature whose editor is open, for as long as it is selected. */
  const editedId = ref<string | null>(null)

  function edit(id: string): void {
    screen.workspace = 'bestiary'
    page.value = 'creatures'
    editedId.value = id
    selection.select(id)
  }

  function plan(id: string): void {
    screen.workspace = 'bestiary'
    page.value = 'encounters'
    encounterId.value = id
  }

  const chosenAmong = (encounters: EncounterView[] = []): EncounterView | undefined =>
    encounters.find(({ id }) => id === encounterId.value) ?? encounters[0]

  return { page, encounterId, editedId, edit, plan, chosenAmong }
})
