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

const byWeight = (a: Pick<Sentence, 'weight'>, b: Pick<Sentence, 'weight'>): number =>
  RANKS.indexOf(a.weight) - RANKS.indexOf(b.weight)

/** What is said of several alike: the words that follow their names. */
interface Saying extends Sentence {
  people: Named[]
}

const isOf = ({ people }: Saying, who?: Named): boolean => people.some(({ id }) => id === who?.id)

/**
 * Those that differ only in whom they begin with become one, and the weightiest come last. Each
 * one's own story keeps its order, so what follows from a fall weighs as much as the fall.
 */
export function gathered(sentences: readonly Sentence[]): Sentence[] {
  const said: Saying[] = []
  for (const sentence of sentences) {
    const subject = subjectOf(sentence)
    const text = sentence.text.slice(subject?.name.length)
    const last = said.findLastIndex((each) => isOf(each, subject))
    const before = said[last]
    const { weight } = before && byWeight(before, sentence) > 0 ? before : sentence
    const at = said.findLastIndex(
      (each) => each.text === text && each.weight === weight && each.people[0],
    )
    const same = subject && said[at]
    const isTheirLast = (one: Named): boolean => said.findLast((each) => isOf(each, one)) === same
    if (same && !isOf(same, subject) && (at > last || same.people.every(isTheirLast))) {
      same.people.push(subject)
      if (at < last) said.push(...said.splice(at, 1))
    } else said.push({ ...sentence, text, weight, people: subject ? [subject] : [] })
  }
  return said
    .map(({ people, text, ...rest }) => ({
      ...rest,
      text: people[0] ? saidOf(people, text) : text,
    }))
    .toSorted(byWeight)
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
