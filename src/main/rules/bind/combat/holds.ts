import { addEffect } from '../../core/conditions/lasting'
import type { Procedure } from '../../core/procedure'
import { signed } from '@shared/words'
import { bodyWeight } from '../character/load'
import { isFriend, tell, watchPenalty } from '../character/narrate'
import { afterHardiness } from '../character/pools'
import { amountOf } from '../health/harm'
import { hasAbility } from '../model/abilities'
import type { Character, Table } from '../model/game'
import type { Sheet } from '../model/sheet'

export const hasFangs = (sheet: Sheet): boolean =>
  hasAbility(sheet, 'fangs') || sheet.race === 'gnoll'

export const isHolding = ({ sheet }: Character, other: Character): boolean =>
  sheet.effects.some(({ withId }) => withId === other.id)

/** The books have each carry the other's Weight, which is so harsh that it is the Judge's call. */
export function lockTogether(one: Character, other: Character, isBorne = false): void {
  for (const [who, burden] of [
    [one, other],
    [other, one],
  ] as const) {
    addEffect(who.sheet, {
      name: `Grappling ${burden.name}`,
      withId: burden.id,
      until: 'fight',
      changes: isBorne ? { load: bodyWeight(burden.sheet) } : {},
    })
  }
}

export function* envenom(table: Table, biter: Character, victim: Character): Procedure {
  const { venom } = biter.sheet.abilities
  if (venom === undefined || hasAbility(victim.sheet, 'undead')) return
  const dose = yield* amountOf(`1D6${venom === 0 ? '' : signed(venom)}`, 'Venom', biter)
  const ep = afterHardiness(victim.sheet, dose)
  const penaltyChange = watchPenalty(table, victim)
  victim.sheet.poisonEp += ep
  const after = isFriend(victim) ? penaltyChange() : ''
  tell(table, [biter, victim], `${biter.name}’s venom gives ${ep} EP to ${victim.name}.${after}`)
}
