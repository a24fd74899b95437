/** Putting effects on a character, and taking them off when their time is up. */
import { audienceFor } from '../audience'
import {
  SECONDS_A_DAY,
  SECONDS_A_MINUTE,
  SECONDS_A_WEEK,
  SECONDS_AN_HOUR,
} from '../calendar/calendar'
import { endOfWatch, SECONDS_A_WATCH } from '../calendar/watches'
import type { Character } from '../character'
import type { CommonSheet, Effect } from '../common-sheet'
import { noteOf } from '../effects'
import type { Duration, Span } from '../effects'
import type { Table } from '../table'
import { characterTimer } from '../time'

export const UNCONSCIOUS = 'Unconscious'

type Affected<Of extends Effect> = { effects: Of[] }

export const effectNamed = <Of extends Effect>(
  { effects }: Affected<Of>,
  name: string,
): Of | undefined => effects.find((effect) => effect.name === name)

export const isUnder = (sheet: CommonSheet, name: string): boolean =>
  sheet.effects.length > 0 && effectNamed(sheet, name) !== undefined

export const isImmune = (table: Table, who: Character, condition: string): boolean =>
  table.ruleset.effects.isImmune?.(table, who, condition) ?? false

/** Returns those that it took off. */
export function liftEffects<Of extends Effect>(
  sheet: Affected<Of>,
  isOver: (effect: Of) => boolean,
): Of[] {
  const over = sheet.effects.filter(isOver)
  if (over.length > 0) sheet.effects = sheet.effects.filter((effect) => !over.includes(effect))
  return over
}

/** An effect replaces another of its name, so nothing stacks with itself. */
export function addEffect<Of extends Effect>(
  sheet: Affected<Of>,
  effect: NoInfer<Partial<Of>> & { name: string },
): void {
  liftEffects(sheet, ({ name }) => name === effect.name)
  sheet.effects.push({ note: '', until: 'lifted', ...effect, changes: { ...effect.changes } } as Of)
}

const SECONDS = {
  minutes: SECONDS_A_MINUTE,
  hours: SECONDS_AN_HOUR,
  days: SECONDS_A_DAY,
  weeks: SECONDS_A_WEEK,
}

/** The round or the watch under way counts as the first. */
export function endOf(table: Table, { lasts, span }: Duration): Effect['until'] {
  if (lasts === 'lifted' || lasts === 'fight') return lasts
  if (lasts === 'watches') return endOfWatch(table.now) + (span - 1) * SECONDS_A_WATCH
  return (
    table.now + span * (lasts === 'rounds' ? table.ruleset.roundSeconds(table) : SECONDS[lasts])
  )
}

/** The time that is left, in the unit that suits it. */
export function timeUntil(table: Table, moment: number): Duration {
  const left = Math.max(0, moment - table.now)
  const round = table.ruleset.roundSeconds(table)
  const within = (lasts: Span, seconds: number): Duration => ({
    lasts,
    span: Math.ceil(left / seconds),
  })
  if (left < SECONDS.minutes || (table.fight && left <= 20 * round)) return within('rounds', round)
  if (left < 2 * SECONDS.hours) return within('minutes', SECONDS.minutes)
  if (left > 2 * SECONDS.days) return within('days', SECONDS.days)
  return moment % SECONDS_A_WATCH === 0
    ? within('watches', SECONDS_A_WATCH)
    : within('hours', SECONDS.hours)
}

/** A condition of the book's or the GM's, as it would be if it began now. */
export function conditionNamed(table: Table, name: string): Effect {
  const condition = table.content(table.ruleset.effects.conditions).get(name)
  return {
    name: condition.name,
    note: noteOf(condition),
    changes: condition.changes,
    until: endOf(table, condition),
  }
}

/** Ends whatever the game's own rules keep under an effect's name. */
export function endState(table: Table, who: Character, name: string): void {
  table.ruleset.effects.states?.find((state) => state.name === name)?.set(table, who, false)
}

/** Brings a character's effects up to the clock: wakes the dormant and ends the spent. */
export function expireEffects(table: Table, who: Character): void {
  if (who.sheet.effects.length === 0) return
  for (const effect of who.sheet.effects) {
    if (effect.from === undefined || effect.from > table.now) continue
    delete effect.from
    const text = `${effect.name} takes hold of ${who.name}.`
    table.log({ kind: 'character', text, who: [who], audience: 'gm' })
  }
  const isSpent = ({ until }: Effect): boolean =>
    typeof until === 'number' ? until <= table.now : until !== 'lifted' && !table.fight
  for (const { name } of liftEffects(who.sheet, isSpent)) {
    endState(table, who, name)
    const text = name === UNCONSCIOUS ? `${who.name} wakes.` : `${name} wears off ${who.name}.`
    table.log({ kind: 'character', text, who: [who], audience: audienceFor(who) })
  }
}

/** Every coded ruleset lists it among its timers. */
export const effectTimer = characterTimer(expireEffects, expireEffects)

export function endFightEffects(fighters: Character[]): void {
  for (const { sheet } of fighters)
    liftEffects(sheet, ({ until }) => until === 'round' || until === 'fight')
}

/** Those that are plain to see. */
export const wakingEffects = ({ effects }: CommonSheet): Effect[] =>
  effects.filter(({ from }) => from === undefined)
