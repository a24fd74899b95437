import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import type { CalendarSpan } from '@shared/road/views'
import { remembered } from './remembered'
import { useResolver } from './resolver-store'
import { useScreen } from './screen-store'

/** What the GM is looking at on the Road. */
export const useRoad = defineStore('road', () => {
  const [resolver, screen] = [useResolver(), useScreen()]
  /** Empty is the main group. */
  const group = ref('')
  /** The overland being looked at. With none, it is the party's. */
  const overland = ref<string>()
  const span = remembered<CalendarSpan>('calendar-span', 'days')

  watch(
    () => resolver.made,
    (made) => {
      if (made?.kind !== 'overland') return
      overland.value = made.id
      span.value = 'days'
      screen.workspace = 'road'
    },
  )

  return { group, overland, span }
})
