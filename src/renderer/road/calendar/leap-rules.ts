import type { LeapDay } from '@shared/road/calendar'
import { refuse } from '@shared/refusal'

const RULE = /^(not )?(\d+)(?: from (-?\d+))?$/

/** "4, not 100, 400", or "19 from 3". */
export const writeRules = (rules: LeapDay['rules']): string =>
  rules
    .map(
      ({ every, offset, skips }) =>
        `${skips ? 'not ' : ''}${every}${offset ? ` from ${offset}` : ''}`,
    )
    .join(', ')

export const readList = (text: string): string[] =>
  text.split(',').flatMap((item) => item.trim().replace(/\s+/g, ' ') || [])

export const readRules = (text: string): LeapDay['rules'] =>
  readList(text.toLowerCase()).map((rule) => {
    const [, not, every, offset = 0] =
      RULE.exec(rule) ?? refuse(`“${rule}” is not a leap rule like “4”, “not 100” or “19 from 3”.`)
    return { every: Number(every), offset: Number(offset), skips: not !== undefined }
  })
