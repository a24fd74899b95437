/** Sets a scene for a test: a cast in initiative order, on a map if they are given hexes. */
import type { Answers } from '@shared/calls'
import type { Cell } from '@shared/geometry/grid'
import { openBoard } from '../core/board'
import { startFight } from '../core/fight'
import type { PlainTable } from '../core/plain-table'
import { perform } from '../core/testing/perform'
import { scripted, tableWith } from '../core/testing/script'
import type { Sheet, Tactics } from './model/game'
import { ruleset } from './ruleset'

type Part = Partial<Omit<Sheet, 'gear'>> & {
  role?: 'foe'
  armour?: string
  holds?: string
  at?: [q: number, r: number]
}

export interface Scene {
  table: PlainTable<Tactics>
  act(who: string, id: string, dice?: (number | string)[], answers?: Answers): void
  drag(who: string, q: number, r?: number): void
  next(turns?: number): void
  sheet(who: string): Sheet
}

export function scene(cast: Record<string, Part>): Scene {
  const parts = Object.entries(cast)
  const armed = parts.map(([name, { holds, armour, ...part }]) => [
    name,
    { gear: [holds, armour].join(), ...part },
  ])
  const table = tableWith<Tactics>(ruleset, Object.fromEntries(armed))
  const places: Record<string, Cell> = {}
  for (const [name, { at }] of parts) if (at) places[name] = { q: at[0], r: at[1] }
  if (Object.keys(places).length > 0)
    table.board = openBoard({ shape: 'pointy', diagonals: 'one' }, places)

  const figures = parts.map(([name]) => table.character(name))
  scripted(
    startFight(table, ruleset.flow, figures),
    parts.map(() => 1),
  )
  Object.assign(table.fight?.turns ?? {}, { order: Object.keys(cast), acting: parts[0]?.[0] })
  return {
    table,
    act: (actor, id, dice, answers) =>
      scripted(perform(ruleset, table, { id, actor }), dice, answers),
    drag(who, q, r = 0) {
      const route = table.board?.route(who, { q, r })
      if (route) scripted(ruleset.flow.move(table, table.character(who), route))
    },
    next(turns = 1) {
      for (let turn = 0; turn < turns; turn++)
        scripted(perform(ruleset, table, { id: 'next-turn' }))
    },
    sheet: (who) => table.character(who).sheet,
  }
}
