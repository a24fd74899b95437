export type PrintedSpan = 'month' | 'year'

/** The id by which a month or a year is ticked for printing. */
export const calendarChoice = (span: PrintedSpan, firstDay: number): string => `${span} ${firstDay}`

export function spanOfChoice(id: string): { span: PrintedSpan; firstDay: number } | undefined {
  const [, span, day] = /^(month|year) (-?\d{1,9})$/.exec(id) ?? []
  return span ? { span: span as PrintedSpan, firstDay: Number(day) } : undefined
}
