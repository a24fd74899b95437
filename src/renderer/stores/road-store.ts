import { defineStore } from 'pinia'
import { ref } from 'vue'
import type { CalendarSpan } from '@shared/road/views'
import { remembered } from './remembered'

/** What the GM is looking at on the Road. */
export const useRoad = defineStore('road', () => ({
  /** Empty is the main group. */
  group: ref(''),
  span: remembered<CalendarSpan>('calendar-span', 'days'),
}))
