import { refuse } from '@shared/refusal'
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

export const states = [
  {
    name: 'Prone',
    set(table: Table, person: Character, isOn: boolean): void {
      if (!table.fight) refuse('Being prone matters only in a fight.')
      turnOf(table, person).isProne = isOn
    },
  },
]
