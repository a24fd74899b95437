import type { JournalEntry, Line, Passage } from '@shared/journal'
import { fightSummary } from './recap'
import type { Telling } from './tallies'

/** Neighbours that share a key, gathered. */
export function runsOf<Item>(items: Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  const runs: [Item, ...Item[]][] = []
  for (const item of items) {
    const run = runs.at(-1)
    if (run && keyOf(run[0]) === keyOf(item)) run.push(item)
    else runs.push([item])
  }
  return runs
}

const linesOf = (entries: JournalEntry[]): Line[] =>
  entries.map((entry, index) => ({
    entry,
    moment: entry.moment === entries[index - 1]?.moment ? '' : entry.moment,
  }))

const unfolded = (entries: JournalEntry[]): Passage[] =>
  linesOf(entries).map((line) => ({ key: `line ${line.entry.id}`, kind: 'line', ...line }))

const withFightsFolded = (day: JournalEntry[], telling: Telling): Passage[] =>
  runsOf(day, ({ fightId }) => fightId).flatMap((run): Passage | Passage[] => {
    if (run[0].fightId === null) return unfolded(run)
    const summary = fightSummary(run, telling)
    return { key: `fight ${run[0].id}`, kind: 'fight', summary, lines: linesOf(run) }
  })

/** Entries under their days. Without a telling, fights are left unfolded. */
export const storyOf = (entries: JournalEntry[], telling?: Telling): Passage[] =>
  runsOf(entries, ({ date }) => date).flatMap((day) => [
    { key: `day ${day[0].id}`, kind: 'day', title: day[0].date },
    ...(telling ? withFightsFolded(day, telling) : unfolded(day)),
  ])
