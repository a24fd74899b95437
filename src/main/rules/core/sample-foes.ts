import { refuse } from '@shared/refusal'
import type { BestiaryEntry } from './ruleset'
import type { Game, Table } from './table'

/** Puts a sample's foes in play: each name, drawn from the bestiary entry named beside it. */
export function addSampleFoes<G extends Game>(
  table: Table<G>,
  bestiary: BestiaryEntry<G['sheet']>[],
  foes: Record<string, string>,
): void {
  for (const [name, drawnFrom] of Object.entries(foes)) {
    const entry =
      bestiary.find((each) => each.name === drawnFrom) ??
      refuse(`The bestiary has no ${drawnFrom}.`)
    table.add({ ...entry, name, drawnFrom, role: 'foe' })
  }
}
