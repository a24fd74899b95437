import { defineStore } from 'pinia'
import { ref } from 'vue'
import type { CalendarSpan } from '@shared/road/views'
import { remembered } from './remembered'

/** What the GM is looking at on the Road. */
export const useRoad = defineStore('road', () => ({
  /** Empty is the main group. */
  group: ref(''),
  /** The overland being looked at. With none, it is the party's. */
  overland: ref<string>(),
  span: remembered<CalendarSpan>('calendar-span', 'days'),
}))
