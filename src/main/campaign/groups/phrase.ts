/** Whatever can be said of one can be said of several: the line is read for each of them. */
import type { Character } from '@main/rules/core/character'
import { firstReading } from '@main/rules/core/phrase'
import type { Phrase } from '@main/rules/core/phrase'
import { readWhole, TYPED } from '@main/rules/core/typed-answers'
import type { Reading } from '@shared/actions'
import type { Answers } from '@shared/calls'
import { refusalOf, refuse } from '@shared/refusal'
import { folded, pluralOf, rollCall } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { gathered } from '../core/one-entry'
import { ownKey } from '../core/together'
import { harmPhrase } from './harm'
import { groupIn } from './members'

type Way = [phrase: Phrase<CampaignTable>, rest: string[]]

interface Share {
  who: Character
  reading: Reading
}

/** Every phrase is tried on each key press, so a horde is judged by its first few. */
const MOST_TRIED = 8

const IRREGULAR = new Map([
  ['are', 'is'],
  ['have', 'has'],
])

/** As typed, and with the verb as it goes with one name: "are prone", "is prone". */
function wordings([verb = '', ...rest]: string[]): string[][] {
  const forms = [verb, IRREGULAR.get(folded(verb)) ?? pluralOf(verb)]
  return [...new Set(forms)].map((form) => [form, ...rest])
}

function readFor(
  table: CampaignTable,
  who: Character,
  [phrase, rest]: Way,
  isFirst: boolean,
): Reading | undefined {
  const words = [...who.name.split(' '), ...rest]
  const reading = isFirst
    ? readWhole(phrase, words, table)
    : phrase.read(words, table, words.join(' '))
  // Of two with one name, the name finds only the first.
  return table.find(reading?.call.actor ?? '')?.name === who.name ? reading : undefined
}

/** Those for whom the line can be read this way. A refusal counts only if there are none. */
function sharesOf(table: CampaignTable, people: Character[], way: Way): Share[] {
  const shares: Share[] = []
  let objection: string | undefined
  for (const who of people) {
    let reading: Reading | undefined
    const why = refusalOf(() => (reading = readFor(table, who, way, shares.length === 0)))
    objection ??= why
    if (reading && reading.call.id === (shares[0]?.reading ?? reading).call.id)
      shares.push({ who, reading })
  }
  return shares.length === 0 && objection ? refuse(objection) : shares
}

/** An answer that is not the same for all, such as which stack of rope, is each one's own. */
function answersOf(shares: Share[]): Answers {
  const isCommon = (key: string): boolean =>
    key === TYPED ||
    new Set(shares.map(({ reading }) => JSON.stringify(reading.call.answers?.[key]))).size === 1
  return Object.fromEntries(
    shares.flatMap(({ who, reading }) =>
      Object.entries(reading.call.answers ?? {}).map(([key, value]) => [
        isCommon(key) ? key : ownKey(who, key),
        value,
      ]),
    ),
  )
}

function readingOf(people: Character[], [first, ...others]: [Share, ...Share[]]): Reading {
  const shares = [first, ...others]
  const said = gathered(shares.map(({ who, reading }) => ({ text: reading.summary, who: [who] })))
  const left = people.filter((who) => !shares.some((share) => share.who === who))
  const note = left.length > 0 ? ` (not ${rollCall(left)})` : ''
  const group = shares.map(({ who }) => who.id)
  return {
    summary: said.map(({ text }) => text).join('; ') + note,
    call: { id: first.reading.call.id, group, answers: answersOf(shares) },
    instant: shares.every(({ reading }) => reading.instant),
  }
}

export const groupPhrase: Phrase<CampaignTable> = {
  example: 'everyone takes 1d6 damage',
  meaning:
    'Any command takes a group: “everyone”, “foes”, “goblins”, “marl and pib”, “everyone but pib”, or “them” for the selection.',
  read(words, table) {
    const { found: people, rest = [] } = groupIn(table, words) ?? {}
    if (!people || rest.length === 0) return undefined
    if (people.length === 0)
      refuse(`“${words.slice(0, -rest.length).join(' ')}” is nobody who is here and alive.`)
    // Before a game's own words for damage, which would throw the dice for each.
    const phrases = new Set([harmPhrase, ...table.drafts.registry.phrases])
    phrases.delete(groupPhrase)
    const ways = wordings(rest).flatMap((each) => [...phrases].map((phrase): Way => [phrase, each]))
    const way = firstReading(
      ways,
      (each) => sharesOf(table, people.slice(0, MOST_TRIED), each)[0] && each,
    )
    const [first, ...others] = way ? sharesOf(table, people, way) : []
    return first && readingOf(people, [first, ...others])
  },
}
