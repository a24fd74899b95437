import type { JournalEntry, Line, Passage } from '@shared/journal'
import { daysTaken, quietSummary, routineAmong } from './quiet'
import { fightSummary } from './recap'
import { runsOf } from './runs'
import type { Telling } from './tallies'

type Run = [JournalEntry, ...JournalEntry[]]

/** Fewer lines than this are as quickly read as their summary. */
const FEWEST_FOLDED = 3

/** A moment is given once, and not beside a line such as "Turn 2 begins." */
const linesOf = (entries: JournalEntry[]): Line[] =>
  entries.map((entry, index) => {
    const { moment, text } = entry
    const isKnown = moment === entries[index - 1]?.moment || text.startsWith(`${moment} `)
    return { entry, moment: isKnown ? '' : moment }
  })

const unfolded = (entries: JournalEntry[]): Passage[] =>
  linesOf(entries).map((line) => ({ key: `line ${line.entry.id}`, kind: 'line', ...line }))

const daysOf = (entries: JournalEntry[]): Run[] => runsOf(entries, ({ date }) => date)

const heading = ([{ id, date }]: Run, last = date): Passage => ({
  key: `day ${id}`,
  kind: 'day',
  title: last === date ? date : `${date} to ${last}`,
})

function quietly(run: Run, isWholeDay = false): Passage {
  const isSeveral = daysTaken(run) > 1
  const lines = daysOf(run).flatMap((day) =>
    linesOf(day).map((line, index) =>
      index === 0 && isSeveral ? { ...line, day: day[0].date } : line,
    ),
  )
  return { key: `quiet ${run[0].id}`, kind: 'quiet', summary: quietSummary(run, isWholeDay), lines }
}

function eventfulDay(day: Run, routine: Set<JournalEntry>, telling: Telling): Passage[] {
  const quiet = new Set(
    runsOf(day, (entry) => routine.has(entry))
      .filter((run) => routine.has(run[0]) && run.length >= FEWEST_FOLDED)
      .flat(),
  )
  return runsOf(day, (entry) => entry.fightId ?? quiet.has(entry)).flatMap((run) => {
    const [first] = run
    if (quiet.has(first)) return quietly(run, run.length === day.length)
    if (first.fightId === null) return unfolded(run)
    const summary = fightSummary(run, telling)
    return { key: `fight ${first.id}`, kind: 'fight', summary, lines: linesOf(run) }
  })
}

/** A day whose only news came before any time had passed is a quiet one from then on. */
function beforeAndAfterSettingOut(day: Run, routine: Set<JournalEntry>): Run[] {
  const parts = runsOf(day, (entry) => routine.has(entry))
  const [news = day, rest] = parts
  const tookNoTime = news.every(({ at, fightId }) => at === day[0].at && fightId === null)
  return parts.length === 2 && rest && routine.has(rest[0]) && tookNoTime ? parts : [day]
}

/** Entries under their days. With a telling, fights are folded, and so are quiet days together. */
export function storyOf(entries: JournalEntry[], telling?: Telling): Passage[] {
  if (!telling) return daysOf(entries).flatMap((day) => [heading(day), ...unfolded(day)])
  const routine = routineAmong(entries)
  const days = daysOf(entries)
  const isQuiet = (day?: Run): boolean => day?.every((entry) => routine.has(entry)) === true
  const parts = days.flatMap((day, index) =>
    isQuiet(days[index + 1]) ? beforeAndAfterSettingOut(day, routine) : [day],
  )
  return runsOf(parts, (day) => isQuiet(day) || day).flatMap(([first, ...others]) => {
    if (others.length === 0) return [heading(first), ...eventfulDay(first, routine, telling)]
    const run: Run = [...first, ...others.flat()]
    return [heading(run, run.at(-1)?.date), quietly(run, true)]
  })
}
