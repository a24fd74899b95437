import { listed } from '@shared/words'
import { record } from '../character/narrate'
import { fp, healHp, hp, mp, shedEp } from '../character/pools'
import type { Character, Table } from '../model/game'

/** A day's care clears ordinary EP. Each week heals half of current HP, and all FP and MP. */
export function convalesce(table: Table, who: Character, weeks: number): void {
  const { sheet } = who
  if (sheet.isDead) return
  const before = { HP: hp(sheet), FP: fp(table, who), MP: mp(sheet) }
  const shed = shedEp(sheet, sheet.ep)
  for (let week = 0; week < weeks; week++) {
    healHp(sheet, Math.max(1, Math.round(hp(sheet) / 2)))
    sheet.fpSpent = sheet.mpSpent = 0
  }
  const after = { HP: hp(sheet), FP: fp(table, who), MP: mp(sheet) }
  const regained = (['HP', 'FP', 'MP'] as const)
    .filter((pool) => after[pool] > before[pool])
    .map((pool) => `${after[pool] - before[pool]} ${pool}`)
  const news = [
    shed > 0 && `sheds ${shed} EP`,
    regained.length > 0 && `regains ${listed(regained)}`,
  ]
  const text = news.filter(Boolean).join(', and ')
  if (text) record(table, 'character', who, `${who.name} ${text}.`)
}
