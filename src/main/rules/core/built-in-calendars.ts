import fenestraData from '@resources/calendars/fenestra.json'
import gregorianData from '@resources/calendars/gregorian.json'
import { calendarSchema } from '@shared/road/calendar'
import { catalogue } from './catalogue'

export const gregorian = catalogue(calendarSchema, gregorianData)

export const fenestra = catalogue(calendarSchema, fenestraData)
