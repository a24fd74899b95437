import { party } from '@main/rules/core/table'
import type { JournalEntry, Recap, RecapLine } from '@shared/journal'
import type { Audience, Verb } from '@shared/log'
import { count, listed } from '@shared/words'
import { publicWords } from '../audience/words'
import type { CampaignTable } from '../core/campaign-table'
import { roundWord } from '../core/rounds'
import type { Session } from '../journal/sessions'
import { amounts, byPerson, foesOf, talliesOf } from './tallies'
import type { Telling } from './tallies'

/** A session remembers those who have since died or been renamed. */
export const tellingOf = (
  table: CampaignTable,
  audience: Audience,
  session?: Session,
): Telling => ({
  round: roundWord(table.ruleset),
  audience,
  party: new Set(
    [...party(table), ...(session?.present ?? [])].map(({ name }) => publicWords(name)),
  ),
})

function dates(entries: JournalEntry[]): string {
  const [first = '', last = first] = [entries[0]?.date, entries.at(-1)?.date]
  return first === last ? first : `${first} to ${last}`
}

/** Each once, in the order first told. */
const namesOf = (entries: JournalEntry[], verb: Verb): string[] => [
  ...new Set(talliesOf(entries, verb).map(({ what }) => what)),
]

function journey(entries: JournalEntry[]): string {
  const distance = amounts(talliesOf(entries, 'travelled'))
  const places = listed(namesOf(entries, 'reached'))
  return distance && places ? `${distance}, reaching ${places}` : distance || places
}

/** Whoever was fought is told of as that. */
function acquaintances(entries: JournalEntry[]): string[] {
  const fought = namesOf(entries, 'fought')
  return namesOf(entries, 'met').filter((name) => !fought.includes(name))
}

/** A foe's death is counted with the fight. */
const deadOf = (entries: JournalEntry[]): string[] => {
  const foes = [...namesOf(entries, 'fought'), ...namesOf(entries, 'felled')]
  return namesOf(entries, 'died').filter((name) => !foes.includes(name))
}

/** Where they went, whom they met and fought, and what they gained, lost and promised. */
export function recapOf(entries: JournalEntry[], standing: RecapLine[], telling: Telling): Recap {
  const lines = [
    { label: 'When', text: dates(entries) },
    { label: 'Went', text: journey(entries) },
    { label: 'Entered', text: listed(namesOf(entries, 'entered')) },
    { label: 'Met', text: listed(acquaintances(entries)) },
    { label: 'Fought', text: listed(foesOf(entries, telling)) },
    { label: 'Gained', text: byPerson(talliesOf(entries, 'gained'), telling).join('; ') },
    { label: 'Spent', text: amounts(talliesOf(entries, 'spent')) },
    { label: 'Ate', text: amounts(talliesOf(entries, 'ate')) },
    { label: 'Lost', text: byPerson(talliesOf(entries, 'lost'), telling).join('; ') },
    { label: 'Died', text: listed(deadOf(entries)) },
    { label: 'Learnt', text: namesOf(entries, 'learnt').join('; ') },
    { label: 'Promised', text: namesOf(entries, 'promised').join('; ') },
    { label: 'Settled', text: namesOf(entries, 'settled').join('; ') },
  ]
  return {
    lines: lines.filter(({ text }) => text !== ''),
    highlights: entries
      .filter(({ isStarred, isCorrected }) => isStarred && !isCorrected)
      .map(({ text }) => text),
    standing,
  }
}

/** One fight in a line. */
export function fightSummary(entries: JournalEntry[], telling: Telling): string {
  const foes = listed(foesOf(entries, telling))
  const rounds = Number(/\d+/.exec(entries.at(-1)?.moment ?? '')?.[0] ?? 1)
  const losses = byPerson(talliesOf(entries, 'lost'), telling).join('; ')
  const fight = `A fight of ${count(rounds, telling.round)}${foes && ` against ${foes}`}.`
  const dead = listed(deadOf(entries))
  return [fight, losses && `Lost: ${losses}.`, dead && `Died: ${dead}.`].filter(Boolean).join(' ')
}
