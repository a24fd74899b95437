/** Adding up what entries say was travelled, fought, gained, eaten and lost. */
import type { JournalEntry } from '@shared/journal'
import type { Audience, Tally } from '@shared/log'
import { listed, numeral, pluralOf } from '@shared/words'
import { publicWords } from '../audience/words'

/** Who is being told, and the names of the party, whose gains and losses are the ones to count. */
export interface Telling {
  audience: Audience
  party: Set<string>
  /** The ruleset's word for a round of a fight. */
  round: string
}

export const talliesOf = (entries: JournalEntry[], verb: Tally['verb']): Tally[] =>
  entries.flatMap(({ tallies = [], isCorrected }) =>
    isCorrected ? [] : tallies.filter((tally) => tally.verb === verb),
  )

/** By what was counted, in the order first met. */
function totals(tallies: Pick<Tally, 'what' | 'amount'>[]): Map<string, number> {
  const sums = new Map<string, number>()
  for (const { what, amount } of tallies) sums.set(what, (sums.get(what) ?? 0) + amount)
  return sums
}

/** Units are tallied in the plural. A name has a capital, and stands alone if there is only one. */
function amountOf(what: string, sum: number): string {
  const amount = Math.round(sum * 10) / 10
  if (amount !== 1) return `${numeral(amount)} ${what}`
  return `1 ${/^\p{Ll}/u.test(what) ? what.replace(/(?<=ch|sh|x)es$|(?<!s)s$/, '') : what}`
}

export function amounts(tallies: Tally[]): string {
  // An item is tallied by its name, which is singular.
  const items = new Set(tallies.filter(({ ref }) => ref).map(({ what }) => what))
  const sums = [...totals(tallies)].filter(([, sum]) => sum !== 0)
  return listed(
    sums.map(([what, sum]) => amountOf(sum > 1 && items.has(what) ? pluralOf(what) : what, sum)),
  )
}

/** The party's, with those who fared alike together: "Marl 3 HP", "Pib and Hask 1 HP each". */
export function byPerson(tallies: Tally[], { party }: Telling): string[] {
  const own = tallies.filter(
    ({ who, amount }) => amount !== 0 && (!who || party.has(publicWords(who.name))),
  )
  const shares = [...Map.groupBy(own, ({ who }) => who?.name ?? '')].map(([who, theirs]) => ({
    who,
    amount: amounts(theirs),
  }))
  const alike = Map.groupBy(shares, ({ who, amount }) => who && amount)
  return [...alike.values()].map((same) => {
    const [names, amount] = [listed(same.map(({ who }) => who)), same[0]?.amount]
    if (same.length === 1) return `${names} ${amount}`.trim()
    return same.length === party.size ? `${amount} each` : `${names} ${amount} each`
  })
}

/** A foe is tallied when it falls and again when the fight ends, so the fuller count is taken. */
function felledIn(fight: JournalEntry[]): Pick<Tally, 'what' | 'amount'>[] {
  const isEnding = (entry: JournalEntry): boolean => talliesOf([entry], 'fought').length > 0
  const atTheEnd = totals(talliesOf(fight.filter(isEnding), 'felled'))
  const oneByOne = totals(
    talliesOf(
      fight.filter((entry) => !isEnding(entry)),
      'felled',
    ),
  )
  return [...new Set([...oneByOne.keys(), ...atTheEnd.keys()])].map((what) => ({
    what,
    amount: Math.max(atTheEnd.get(what) ?? 0, oneByOne.get(what) ?? 0),
  }))
}

/** "Goblin × 3 (2 felled)". Players are not told how many there were, since some may have hidden. */
export function foesOf(entries: JournalEntry[], { audience }: Telling): string[] {
  const fights = Map.groupBy(entries, ({ fightId }) => fightId)
  const felled = totals([...fights.values()].flatMap(felledIn))
  const fought = totals(talliesOf(entries, 'fought'))
  return [...new Set([...fought.keys(), ...felled.keys()])].map((foe) => {
    const [met = 0, down = 0] = [fought.get(foe), felled.get(foe)]
    const name = audience === 'gm' && met > 1 ? `${foe} × ${met}` : foe
    return down > 0 ? `${name} (${down} felled)` : name
  })
}
