/** Sets a scene for a test: a cast, in a fight if it has a foe, on a map if they are given places. */
import type { Answers } from '@shared/calls'
import type { Cell } from '@shared/geometry/grid'
import { openBoard } from '../core/board'
import { startFight } from '../core/fight'
import { bookLexicon, fitOut } from '../core/items/outfit'
import type { PlainTable } from '../core/plain-table'
import { perform } from '../core/testing/perform'
import { scripted, tableWith } from '../core/testing/script'
import { wearIfFree } from './character/wear'
import type { Sheet, Skirmish } from './model/game'
import { ruleset } from './ruleset'

type Part = Partial<Omit<Sheet, 'gear'>> & {
  role?: 'foe'
  gear?: string
  wears?: string[]
  at?: [q: number, r: number]
}

export interface Scene {
  table: PlainTable<Skirmish>
  act(who: string, id: string, answers?: Answers, dice?: (number | string)[]): void
  /** One of the table's own actions. */
  run(id: string, dice?: (number | string)[], answers?: Answers): void
  sheet(who: string): Sheet
}

export function scene(cast: Record<string, Part>): Scene {
  const parts = Object.entries(cast)
  const table = tableWith<Skirmish>(ruleset, cast)
  for (const [name, { wears = [], learned = wears }] of parts) {
    const { sheet } = table.character(name)
    sheet.learned = [...learned]
    fitOut(bookLexicon({ ...ruleset.gear, equip: wearIfFree }), sheet, wears.join(', '))
  }
  const places: Record<string, Cell> = {}
  for (const [name, { at }] of parts) if (at) places[name] = { q: at[0], r: at[1] }
  if (Object.keys(places).length > 0)
    table.board = openBoard({ shape: 'square', diagonals: 'one' }, places)
  if (table.characters('foe').length > 0) {
    scripted(
      startFight(
        table,
        ruleset.flow,
        parts.map(([name]) => table.character(name)),
      ),
    )
  }
  return {
    table,
    act: (actor, id, answers, dice) =>
      scripted(perform(ruleset, table, { id, actor }), dice, answers),
    run: (id, dice, answers) => scripted(perform(ruleset, table, { id }), dice, answers),
    sheet: (who) => table.character(who).sheet,
  }
}
