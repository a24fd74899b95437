/** A calendar as its editor holds it: lists are text, and a leap day points at its month itself. */
import type { CalendarDefinition, LeapDay, MonthDefinition } from '@shared/road/calendar'
import { refuse } from '@shared/refusal'
import { readList, readRules, writeRules } from './leap-rules'

export type LeapDayForm = Omit<LeapDay, 'month' | 'rules'> & {
  month?: MonthDefinition
  rules: string
}

export type CalendarForm = Omit<CalendarDefinition, 'week' | 'leapDays'> & {
  week: string
  leapDays: LeapDayForm[]
}

export function formOf(definition: CalendarDefinition): CalendarForm {
  const copy = structuredClone(definition)
  const leapDays = copy.leapDays.map((leapDay) => {
    return { ...leapDay, month: copy.months[leapDay.month], rules: writeRules(leapDay.rules) }
  })
  return { ...copy, week: copy.week.join(', '), leapDays }
}

export function definitionOf(form: CalendarForm): CalendarDefinition {
  const leapDays = form.leapDays.map((leapDay, index) => {
    const month = form.months.findIndex((each) => each === leapDay.month)
    if (month < 0) refuse(`Leap day ${index + 1} needs a ${form.monthWord}.`)
    return { ...leapDay, month, rules: readRules(leapDay.rules) }
  })
  return { ...form, week: readList(form.week), leapDays }
}
