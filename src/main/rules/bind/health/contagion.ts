import { addEffect, effectNamed, isUnder } from '../../core/conditions/lasting'
import { record } from '../character/narrate'
import { hasAbility } from '../model/abilities'
import { RAKNID_SWEATS } from '../model/diseases'
import type { Character, Table } from '../model/game'
import { isAnimal } from '../model/sheet'
import { newCourse } from './patient'

const canSweat = ({ sheet }: Character): boolean =>
  !isAnimal(sheet) && !hasAbility(sheet, 'undead') && !isUnder(sheet, RAKNID_SWEATS)

/** Raknid Sweats pass either way. The book gives no odds, so ours is that they always do. */
export function touch(table: Table, one: Character, other: Character): void {
  for (const [carrier, who] of [
    [one, other],
    [other, one],
  ] as const) {
    const sweats = effectNamed(carrier.sheet, RAKNID_SWEATS)
    if (!sweats || !canSweat(who) || who.sheet.isDead) continue
    addEffect(who.sheet, { name: sweats.name, note: sweats.note, course: newCourse(table) })
    record(table, 'character', who, `${who.name} catches ${sweats.name} by touch.`)
  }
}
