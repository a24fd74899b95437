/** A clock as a GM would type it: "6 steps", "in 3 days", "at dusk", "4 steps every 10 minutes". */
import { dawnOf, SECONDS_A_WATCH } from '@main/rules/core/calendar/watches'
import { SECONDS_A_DAY } from '@main/rules/core/calendar/calendar'
import { modulo } from '@main/rules/core/calendar/years'
import { refuse } from '@shared/refusal'
import { LONGEST_STEP_SECONDS, MOST_CLOCK_STEPS } from '@shared/thread-terms'
import type { Clock } from '@shared/threads'
import { folded } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { LENGTH, secondsIn } from '../road/phrases'
import { TURNS_OF_DAY } from './views'

type Shape = Pick<Clock, 'steps' | 'secondsAStep'>

function checked(steps: number, seconds = 0): Shape {
  if (steps < 1 || steps > MOST_CLOCK_STEPS) refuse(`A clock has 1 to ${MOST_CLOCK_STEPS} steps.`)
  if (seconds > LONGEST_STEP_SECONDS) refuse('A step of a clock can last up to a hundred years.')
  return { steps, secondsAStep: seconds }
}

const lengthOf = (amount?: string, unit?: string): number =>
  Math.round(secondsIn(amount, unit)) || refuse('That is no time at all.')

export function readClock({ now, ruleset }: CampaignTable, typed: string): Shape | undefined {
  const read = (pattern: string): string[] | undefined =>
    new RegExp(`^${pattern}$`).exec(folded(typed))?.slice(1)

  const [steps, every] = read(String.raw`(\d+)(?: steps?)?(?:,? every (.+))?`) ?? []
  if (steps && !every) return checked(Number(steps))
  const pace = every && new RegExp(`^${LENGTH}$`).exec(/^[\d.]/.test(every) ? every : `1 ${every}`)
  if (pace) return checked(Number(steps), lengthOf(pace[1], pace[2]))

  const length = read(`(?:in |within )?${LENGTH}`)
  if (length) return checked(1, lengthOf(...length))

  const [turn] = read(`(?:at |by |before )?(${TURNS_OF_DAY.join('|')})`) ?? []
  if (!turn) return undefined
  const moment = dawnOf(ruleset.travel) + TURNS_OF_DAY.indexOf(turn) * SECONDS_A_WATCH
  return checked(1, modulo(moment - now, SECONDS_A_DAY) || SECONDS_A_DAY)
}
