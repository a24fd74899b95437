import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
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
  const edited = ref<{ id: string; isNew: boolean } | null>(null)

  /** The creature whose "How many" box should take the cursor once it is in view. */
  const awaitingCount = ref<string | null>(null)

  function edit(id: string, { isNew = false } = {}): void {
    screen.workspace = 'bestiary'
    page.value = 'creatures'
    edited.value = { id, isNew }
    selection.select(id)
  }

  watch(
    () => selection.id,
    (id) => id !== edited.value?.id && (edited.value = null),
  )

  function plan(id: string): void {
    screen.workspace = 'bestiary'
    page.value = 'encounters'
    encounterId.value = id
    edited.value = null
  }

  const chosenAmong = (encounters: EncounterView[] = []): EncounterView | undefined =>
    encounters.find(({ id }) => id === encounterId.value) ?? encounters[0]

  return { page, edited, awaitingCount, edit, plan, chosenAmong }
})
