import { addEffect, liftEffects } from '../../core/conditions/lasting'
import type { GearRules } from '../../core/table'
import { turnOf } from '../model/game'
import type { BootHill, Character, Table } from '../model/game'
import { outfitting, weaponsOf } from '../model/goods'
import { loadOf } from './load'

export const gear: GearRules<BootHill> = {
  ...outfitting,
  load(table, { sheet }) {
    const { pounds, free, burden } = loadOf(table, sheet)
    return { carried: pounds, limit: free, hindrance: burden }
  },
  buttons(_, { id: actor, sheet }, stack) {
    const place = weaponsOf(sheet).findIndex((weapon) => weapon === stack)
    const call = { id: 'draw', actor, answers: { weapon: `${place}` } }
    return place > 0 ? [{ label: 'Take in hand', call, instant: true }] : []
  },
}

const PRONE = 'Prone'

/** Takes off the effect that stands for lying down between fights, or for a set time. */
export function liftProne({ sheet }: Character): void {
  liftEffects(sheet, ({ name }) => name === PRONE)
}

/** Whether they come into a fight lying down. A time that was set on it goes on running. */
export function entersProne({ sheet }: Character): boolean {
  const isProne = sheet.effects.some(({ name }) => name === PRONE)
  liftEffects(sheet, ({ name, until }) => name === PRONE && until === 'lifted')
  return isProne
}

export const states = [
  {
    name: PRONE,
    set(table: Table, person: Character, isOn: boolean): void {
      liftProne(person)
      if (isOn) person.sheet.isMounted = false
      if (table.fight?.fighters.includes(person.id)) turnOf(table, person).isProne = isOn
      else if (isOn) addEffect(person.sheet, { name: PRONE })
    },
  },
]
