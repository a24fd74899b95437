import { paperDay } from '@main/campaign/audience/calendar'
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import { calendarView } from '@main/campaign/road/calendar-view'
import type { PrintChoice } from '@shared/contract/paper'
import type { Audience } from '@shared/log'
import { calendarChoice, spanOfChoice } from '@shared/print/calendar-choice'
import type { CalendarSheet } from '@shared/print/printouts'
import { refuse } from '@shared/refusal'
import type { CalendarView } from '@shared/road/views'
import { titleOf } from './printable'
import type { Printable } from './printable'

function choicesIn({ title: group, months, today }: CalendarView): PrintChoice[] {
  const firstOf = (month?: (typeof months)[number]): number => month?.days[0]?.day ?? today
  return [
    {
      id: calendarChoice('year', firstOf(months[0])),
      label: `All of ${group}`,
      group,
      isUsual: false,
    },
    ...months.map((month) => ({
      id: calendarChoice('month', firstOf(month)),
      label: month.name,
      group,
      isUsual: month.days.some(({ day }) => day === today),
    })),
  ]
}

function sheetOf(table: CampaignTable, id: string, audience: Audience): CalendarSheet {
  const { span, firstDay } = spanOfChoice(id) ?? refuse('That is not a month or a year.')
  const { title, subtitle, months } = calendarView(table, span, firstDay)
  return {
    title,
    subtitle,
    isYear: span === 'year',
    months: months.map(({ name, week, days }) => ({
      name,
      week,
      days: days.map((cell) => paperDay(cell, audience)),
    })),
  }
}

export const calendar: Printable = {
  choices(table, near = '') {
    const year = calendarView(table, 'year', spanOfChoice(near)?.firstDay ?? null)
    return [year, calendarView(table, 'year', year.next)].flatMap(choicesIn)
  },

  compose(table, { ids, audience }) {
    const sheets = ids.map((id) => sheetOf(table, id, audience))
    return {
      title: titleOf(
        sheets.map(({ title }) => `Calendar, ${title}`),
        'Calendar',
      ),
      isLandscape: sheets.every(({ isYear }) => !isYear),
      matter: { kind: 'calendar', sheets },
    }
  },
}
