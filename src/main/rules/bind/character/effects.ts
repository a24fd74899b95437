/** Spells, conditions and whatever else sits on a character for a while. */
import { audienceFor } from '@main/rules/core/audience'
import type { Term } from '@shared/explained'
import type { Character, Table } from '../model/game'
import type { Effect, NewEffect, Sheet } from '../model/sheet'

export const UNCONSCIOUS = 'Unconscious'

export const effectNamed = ({ effects }: Sheet, name: string): Effect | undefined =>
  effects.find((effect) => effect.name === name)

export const isUnder = (sheet: Sheet, name: string): boolean =>
  sheet.effects.length > 0 && effectNamed(sheet, name) !== undefined

/** Returns those that it took off. */
export function liftEffects(sheet: Sheet, isOver: (effect: Effect) => boolean): Effect[] {
  const over = sheet.effects.filter(isOver)
  if (over.length > 0) sheet.effects = sheet.effects.filter((effect) => !isOver(effect))
  return over
}

/** An effect replaces another of its name, so nothing stacks with itself. */
export function addEffect(sheet: Sheet, effect: NewEffect): void {
  liftEffects(sheet, ({ name }) => name === effect.name)
  sheet.effects.push({ note: '', until: 'lifted', ...effect, changes: { ...effect.changes } })
}

/** What each waking effect does to one number. */
export function changesTo(sheet: Sheet, what: string, isBanded = false): Term[] {
  const terms: Term[] = []
  for (const effect of sheet.effects) {
    const value = effect.changes[what]
    const applies = effect.from === undefined && Boolean(effect.isBanded) === isBanded
    if (value && applies) terms.push({ source: effect.name, value })
  }
  return terms
}

/** A player is not to know of a spell that still lies dormant on them. */
export const asKnown = (sheet: Sheet): Sheet => ({
  ...sheet,
  effects: sheet.effects.filter(({ from }) => from === undefined),
})

/** Brings a character's effects up to the clock: wakes the dormant and ends the spent. */
export function expireEffects(table: Table, who: Character): void {
  const audience = audienceFor(who)
  for (const effect of who.sheet.effects) {
    if (effect.from === undefined || effect.from > table.now) continue
    delete effect.from
    const text = `${effect.name} takes hold of ${who.name}.`
    table.log({ kind: 'character', text, who: [who], audience: 'gm' })
  }
  const isSpent = ({ until }: Effect): boolean =>
    typeof until === 'number' ? until <= table.now : until !== 'lifted' && !table.fight
  for (const { name } of liftEffects(who.sheet, isSpent)) {
    const text = name === UNCONSCIOUS ? `${who.name} wakes.` : `${name} wears off ${who.name}.`
    table.log({ kind: 'character', text, who: [who], audience })
  }
}
