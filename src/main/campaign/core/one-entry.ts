/** What befalls several at once, told in one breath. */
import type { Procedure } from '@main/rules/core/procedure'
import { weightOf } from '@shared/log'
import type { Named, NewEntry, Weight } from '@shared/log'
import { rollCall } from '@shared/words'
import type { CampaignTable } from './campaign-table'

export interface Sentence {
  text: string
  who: readonly Named[]
  weight?: Weight
}

/** Several as the subject of what is said of each: " is prone", " takes 3 damage", ": HP set to 4". */
export function saidOf(people: readonly Named[], rest: string): string {
  const names = rollCall(people)
  if (people.length === 1 || rest.startsWith(':')) return names + rest
  return /^ is [^,.:]+\.?$/.test(rest) ? `${names} are${rest.slice(3)}` : `Each of ${names}${rest}`
}

const subjectOf = ({ text, who }: Sentence): Named | undefined =>
  who
    .filter(({ name }) => text.startsWith(name) && /^[ :]/.test(text.slice(name.length)))
    .toSorted((a, b) => b.name.length - a.name.length)[0]

const RANKS = [undefined, 'heavy', 'grave']

/** Those that differ only in whom they begin with become one, and the weightiest come last. */
export function gathered(sentences: readonly Sentence[]): Sentence[] {
  const alike: { first: Sentence; rest: string; people: Named[] }[] = []
  for (const sentence of sentences) {
    const subject = subjectOf(sentence)
    const rest = sentence.text.slice(subject?.name.length)
    const same = alike.find(
      ({ people, ...each }) =>
        each.rest === rest && people[0] && people.every(({ id }) => id !== subject?.id),
    )
    if (subject && same) same.people.push(subject)
    else alike.push({ first: sentence, rest, people: subject ? [subject] : [] })
  }
  return alike
    .map(({ first, rest, people }) => ({ ...first, text: people[0] ? saidOf(people, rest) : rest }))
    .toSorted((a, b) => RANKS.indexOf(a.weight) - RANKS.indexOf(b.weight))
}

export const sentenceOf = (entry: NewEntry): Sentence => ({
  text: entry.text,
  who: entry.who,
  weight: weightOf(entry),
})

/** Whatever the procedure logs becomes one entry when the step is committed. */
export function* asOneEntry<Result>(
  table: CampaignTable,
  procedure: Procedure<Result>,
): Procedure<Result> {
  const from = table.entries.length
  const result = yield* procedure
  for (const entry of table.entries.slice(from)) table.asOne.add(entry)
  return result
}

/** The entries in runs that are each to be one. An entry has one moment, and one button at most. */
export function partsOf({ entries, asOne }: CampaignTable): NewEntry[][] {
  const runs: NewEntry[][] = []
  let open: NewEntry[] = []
  for (const entry of entries) {
    const joins = (other: NewEntry): boolean =>
      other.at === entry.at && other.fightId === entry.fightId && !(other.button && entry.button)
    if (!asOne.has(entry)) runs.push([entry])
    else if (open.length > 0 && open.every(joins)) open.push(entry)
    else runs.push((open = [entry]))
  }
  return runs
}

/** All that has been logged so far, as it will be worded. */
export const linesOf = (table: CampaignTable): Omit<Sentence, 'who'>[] =>
  partsOf(table)
    .flatMap((parts) => gathered(parts.map(sentenceOf)))
    .map(({ text, weight }) => ({ text, weight }))
