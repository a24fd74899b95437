/** How monsters declare for themselves. It reads the state of play, and never a declaration. */
import { likelyFoe } from '../../core/likely-foe'
import { areWalledApart } from '../../core/movement'
import { mana, spellsOf, weaponOf } from '../character/numbers'
import { SPELL_RANGE_M } from '../model/catalogue'
import type { Character, Order, Table } from '../model/game'

export const TACTICS = {
  does: [
    'Everyone attacks the nearest foe in reach, or else moves toward it. With no map all are in reach, and each side pairs off down the list.',
    'Casters use their costliest single-target damage spell while their mana lasts.',
  ],
  ignores: [
    'Defend, healing, wards, fireballs, items and changes of gear.',
    'Keeping one’s distance, retreat and surrender.',
  ],
}

export function decide(table: Table, actor: Character): Order {
  const target = likelyFoe(table, actor)?.id
  if (!target) return { kind: 'pass' }
  const { board } = table
  const range = areWalledApart(board, actor.id, target)
    ? Infinity
    : (board?.range(actor.id, target) ?? 0)
  const spell = spellsOf(table, actor.sheet).findLast(
    (each) => each.effect === 'harm' && each.mana <= mana(table, actor.sheet),
  )
  if (spell && range <= SPELL_RANGE_M) return { kind: 'cast', spell: spell.name, target }
  return { kind: range <= weaponOf(actor.sheet).reach ? 'attack' : 'move', target }
}
