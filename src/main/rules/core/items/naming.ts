/** Reading which things, coins and hoards a command-bar line means. */
import type { Reading } from '@shared/actions'
import type { Answers } from '@shared/calls'
import { refuse } from '@shared/refusal'
import { folded, pluralOf } from '@shared/words'
import type { Character } from '../character'
import { gist } from '../content'
import { coinsText, readCoins } from '../currency'
import { itemName, realName } from '../item'
import type { Item } from '../item'
import { named } from '../phrase'
import type { Table } from '../table'
import { countAndName, lexiconOf, notesOn, readGear } from './gear-text'
import { holdersHere, locationAnswer, partyHoards } from './holders'
import type { Holder } from './holders'
import { coinAnswers } from './questions'
import { keyOf } from './stacks'
import { lotText } from './transfer'

export const withoutArticle = (text: string): string =>
  text.replace(/^(the|his|her|their|some) /i, '')

/** Whatever can be taken from here: what lies about, and then the party's own hoards. */
export const withinReach = (table: Table): Holder[] => [
  ...holdersHere(table),
  ...partyHoards(table),
]

/** The stack that some words name. A plain one goes before a special one of the same name. */
export function stackNamed<Stack extends Item>(
  table: Table,
  gear: Stack[],
  typed: string,
): Stack | undefined {
  const lexicon = lexiconOf(table)
  const wanted = [typed, lexicon.catalogue.named(typed)?.name ?? typed].map(gist)
  const namesOf = (item: Item): string[] =>
    [item.name, realName(item)].flatMap((name) => [name, item.plural ?? pluralOf(name)])
  const rarity = (item: Item): number => notesOn(lexicon, item).length
  const matching = (isIt: (item: Item) => boolean): Stack[] =>
    gear.filter(isIt).sort((a, b) => rarity(a) - rarity(b))
  const [exact] = matching((item) =>
    [...namesOf(item), keyOf(gear, item)].some((name) => wanted.includes(gist(name))),
  )
  const [described] = /\(.*\)/.test(typed) ? readGear(lexicon, typed).gear : []
  const isDescribed = (item: Item): boolean =>
    item.name === described?.name &&
    notesOn(lexicon, described).every((note) => notesOn(lexicon, item).includes(note))
  const partly = matching((item) =>
    namesOf(item).some((name) => ` ${folded(name)}`.includes(` ${folded(typed)}`)),
  )
  const isOneThing = typed.length >= 3 && new Set(partly.map(({ name }) => name)).size === 1
  return exact ?? matching(isDescribed)[0] ?? (isOneThing ? partly[0] : undefined)
}

export interface Named {
  /** For the summary. */
  words: string
  answers: Answers
  isCoins: boolean
}

/** Coins, or so many of something that is in this list. */
export function thingIn(table: Table, gear: Item[], typed: string): Named | undefined {
  const { currency } = table.ruleset.gear
  const coins = readCoins(currency, typed)
  if (coins)
    return { words: coinsText(currency, coins), answers: coinAnswers(table, coins), isCoins: true }
  const isAll = /^all /i.test(typed)
  const text = withoutArticle(typed.replace(/^all /i, ''))
  const whole = stackNamed(table, gear, text)
  const [count, name] = whole ? [1, text] : countAndName(text)
  const stack = whole ?? stackNamed(table, gear, name)
  if (!stack) return undefined
  const isPlural = whole !== undefined && gist(text) !== gist(stack.name) && /s$/i.test(text)
  const amount = isAll || isPlural ? stack.count : count
  if (amount < 1 || amount > stack.count)
    refuse(
      `There ${stack.count === 1 ? 'is' : 'are'} only ${stack.count === 1 ? 'one' : stack.count}: ${itemName(stack, stack.count)}.`,
    )
  return {
    words: itemName(stack, amount),
    answers: { item: keyOf(gear, stack), count: amount },
    isCoins: false,
  }
}

export const carriedBy = (table: Table, who: Character, typed: string): Named =>
  thingIn(table, who.sheet.gear, typed) ?? refuse(`${who.name} has no “${withoutArticle(typed)}”.`)

export function hoardNamed(holders: Holder[], words: string[]): Holder | undefined {
  const bare = withoutArticle(words.join(' ')).split(' ')
  const opening = named(bare, holders, ({ hoard }) => [withoutArticle(hoard?.name || 'ground')])
  return opening?.rest.length === 0 ? opening.found : undefined
}

/** Takes something that lies within reach. */
export function takenFrom(
  table: Table,
  sources: Holder[],
  to: Holder,
  typed: string,
): Reading | undefined {
  const target = locationAnswer(to.location)
  for (const source of sources) {
    const from = locationAnswer(source.location)
    if (/^(all|everything)$/i.test(typed))
      return {
        summary: `${to.name} takes ${lotText(table, source.has)}`,
        call: { id: 'take-all', answers: { from, target } },
        instant: true,
      }
    const thing = thingIn(table, source.has.gear, typed)
    if (!thing || (thing.isCoins && !Object.values(source.has.coins).some(Boolean))) continue
    const call = {
      id: thing.isCoins ? 'pick-up-coins' : 'pick-up',
      answers: { ...thing.answers, from, target },
    }
    return { summary: `${to.name} takes ${thing.words} from ${source.name}`, call, instant: true }
  }
}

/** Something new. If it is known only by name, the GM sees it in the resolver first. */
export function granted(table: Table, to: Holder, typed: string): Reading {
  const lexicon = lexiconOf(table)
  const gear = withoutArticle(typed)
  const lot = readGear(lexicon, gear)
  return {
    summary: `${to.name} gains ${lotText(table, lot)}`,
    call: to.who
      ? { id: 'acquire', actor: to.who.id, answers: { gear } }
      : { id: 'grant', answers: { gear, to: locationAnswer(to.location) } },
    instant: lot.gear.every((item) => lexicon.catalogue.called(realName(item))),
  }
}
