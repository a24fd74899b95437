import { fenestra } from '../../core/calendar/built-in'
import type { Travel } from '../../core/road/travel'
import type { Bind } from '../game'

export const travel: Travel<Bind> = {
  houseRules: [],
  calendar: fenestra,
  startYear: 8104,
  watchWord: 'Interval',
  keepsHours: false,
}
