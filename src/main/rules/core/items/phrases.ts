/** Lines that move things and coins: "oda gives tin astrolabe to brin", "brin pays 50 cp". */
import type { Reading } from '@shared/actions'
import type { Answers } from '@shared/calls'
import { refuse } from '@shared/refusal'
import { folded, pluralOf } from '@shared/words'
import type { Character } from '../character'
import { gist } from '../content'
import { readCoins } from '../currency'
import { fieldNamed } from '../fields'
import { itemName } from '../item'
import { someone } from '../phrase'
import type { Phrase } from '../phrase'
import { present } from '../table'
import type { Table } from '../table'
import { countAndName, lexiconOf } from './gear-text'
import { holderAt, holderOf, isEmpty, locationAnswer, STASH } from './holders'
import type { Holder } from './holders'
import { carriedBy, granted, hoardNamed, stackNamed, takenFrom, thingIn } from './naming'
import { withinReach, withoutArticle } from './naming'
import { waresOnSale } from './shopping'
import { keyOf } from './stacks'

type Read = (table: Table, who: Character, rest: string[]) => Reading | undefined

/** "Somebody verbs…": `read` gets the words after the verb. */
const itemPhrase = (verb: RegExp, [example, meaning]: [string, string], read: Read): Phrase => ({
  example,
  meaning,
  read(words, table) {
    const who = someone(words, table)
    const [said] = verb.exec(folded(who?.rest.join(' ') ?? '')) ?? []
    return who && said ? read(table, who.found, who.rest.slice(said.split(' ').length)) : undefined
  },
})

const doing = (who: Character, summary: string, id: string, answers?: Answers): Reading => ({
  summary: `${who.name} ${summary}`,
  call: { id, actor: who.id, answers },
  instant: answers !== undefined,
})

function holderNamed(table: Table, words: string[]): Holder | undefined {
  const opening = someone(words, table)
  return opening?.rest.length === 0
    ? holderOf(opening.found)
    : hoardNamed(withinReach(table), words)
}

/** Parts "4 sp to brin" at the last such word that someone or some hoard follows. */
function parted(table: Table, words: string[], joiner: RegExp): [string, Holder | undefined] {
  for (let at = words.length - 2; at > 0; at--) {
    const holder = joiner.test(words[at] ?? '') && holderNamed(table, words.slice(at + 1))
    if (holder) return [words.slice(0, at).join(' '), holder]
  }
  return [words.join(' '), undefined]
}

/** "Rope to brin", or "brin the rope". */
function gift(table: Table, words: string[]): [string, Holder | undefined] {
  const [typed, to] = parted(table, words, /^(to|in|into|on)$/i)
  const first = to ? undefined : someone(words, table)
  return first?.rest.length ? [first.rest.join(' '), holderOf(first.found)] : [typed, to]
}

function giving(table: Table, who: Character, words: string[], usual?: Holder): Reading {
  if (words.length === 0) return doing(who, 'gives…', 'give')
  const whole = thingIn(table, who.sheet.gear, words.join(' ')) && !words.includes('to')
  const [typed, to = usual] = whole ? [words.join(' ')] : gift(table, words)
  const stranger = / to (.+)$/i.exec(typed)?.[1]
  if (stranger && !thingIn(table, who.sheet.gear, typed))
    refuse(`Nobody here is called “${stranger}”.`)
  if (to?.who === who) refuse(`${who.name} has that already.`)
  const { words: thing, answers, isCoins } = carriedBy(table, who, typed)
  const target = to && { target: locationAnswer(to.location) }
  return doing(who, `gives ${thing} to ${to?.name ?? '…'}`, isCoins ? 'give-coins' : 'give', {
    ...answers,
    ...target,
  })
}

const gives = itemPhrase(
  /^(gives?|hands?|puts?)\b/,
  ['hask gives 2 rations to pib', 'Also coins, and “hask gives rope to the stash”.'],
  (table, who, rest) => giving(table, who, rest),
)

const stashes = itemPhrase(
  /^stash(es)?\b/,
  ['hask stashes rope', 'Puts it in the party’s stash.'],
  (table, who, rest) => giving(table, who, rest, holderAt(table, STASH)),
)

const pays = itemPhrase(
  /^(pays?|spends?)\b/,
  ['pib pays 50 cp', 'Change is made. It can go on “to hask” or “for ale”.'],
  (table, who, rest) => {
    if (rest.length === 0) return doing(who, 'pays…', 'pay')
    const [, sum = '', reason = ''] = /^(.+?)(?: (?:for|on) (.+))?$/i.exec(rest.join(' ')) ?? []
    const [typed, to] = gift(table, sum.split(' '))
    const [money = '', payee] = typed.split(/ to /i)
    const coins = thingIn(table, [], money)
    if (!coins) return undefined
    if (to) return giving(table, who, sum.split(' '))
    return doing(who, `pays ${coins.words}`, 'pay', {
      ...coins.answers,
      for: reason || (payee ?? ''),
    })
  },
)

const ACTION_IDS: Record<string, string> = { drop: 'drop', sell: 'sell', use: 'use-item' }

/** To use their only crowbar is seldom to use it up, so the GM is shown that first. */
const isSupply = ({ sheet: { gear } }: Character, key: unknown): boolean =>
  gear.some((item) => keyOf(gear, item) === key && (item.count > 1 || item.uses !== undefined))

const parts = (verb: string, meaning: string): Phrase =>
  itemPhrase(
    new RegExp(`^${verb}s?( up)?\\b`),
    [`pib ${verb}s rope`, meaning],
    (table, who, rest) => {
      const id = ACTION_IDS[verb] ?? verb
      if (rest.length === 0) return doing(who, `${verb}s…`, id)
      const [, typed = '', price] =
        (verb === 'sell' ? /^(.+?)(?: for (.+))?$/i : /^(.+)$/).exec(rest.join(' ')) ?? []
      const { words, answers, isCoins } = carriedBy(table, who, typed)
      if (isCoins && verb !== 'drop') return undefined
      const reading = doing(who, `${verb}s ${words}`, isCoins ? 'drop-coins' : id, {
        ...answers,
        ...(price && { price }),
      })
      if (verb === 'use') return { ...reading, instant: isSupply(who, answers.item) }
      return { ...reading, instant: verb !== 'sell' || price !== undefined }
    },
  )

const buys = itemPhrase(
  /^buys?\b/,
  ['marl buys 3 torches', 'From the first shop that has them. With “for 2 sp”, no shop need.'],
  (table, who, rest) => {
    if (rest.length === 0) return doing(who, 'buys…', 'buy')
    const [, typed = '', price] = /^(.+?)(?: for (.+))?$/i.exec(rest.join(' ')) ?? []
    const [count, name] = countAndName(withoutArticle(typed))
    const wanted = gist(lexiconOf(table).catalogue.named(name)?.name ?? name)
    const { entry } =
      waresOnSale(table).find(({ entry: { name } }) =>
        [name, pluralOf(name)].map(gist).includes(wanted),
      ) ?? {}
    if (!entry) {
      if (!price) refuse(`No shop sells “${name}”. To buy it anyway, add “for” and a price.`)
      const answers = { goods: withoutArticle(typed), price }
      return { ...doing(who, `buys ${typed}`, 'buy-unlisted', answers), instant: false }
    }
    const amount = name === typed ? (entry.lot ?? 1) : count
    const answers = { ware: entry.name, count: amount, ...(price && { price }) }
    return { ...doing(who, `buys ${itemName(entry, amount)}`, 'buy', answers), instant: false }
  },
)

const takes = itemPhrase(
  /^(takes?|picks? up)\b/,
  ['pib takes cellar key', 'From the ground, a hoard here or the stash.'],
  (table, who, rest) => {
    const [typed, from] = parted(table, rest, /^from$/i)
    const sources = from ? [from] : withinReach(table).filter(({ has }) => !isEmpty(has))
    return typed === '' ? undefined : takenFrom(table, sources, holderOf(who), typed)
  },
)

const isNumberOnSheet = (table: Table, typed: string): boolean =>
  /^\d/.test(typed) &&
  fieldNamed(table.ruleset.fields(table), countAndName(typed)[1])?.input.kind === 'number'

/** "2 xp" is a number on the sheet, and "up" is no thing at all. */
const isNoThing = (table: Table, typed: string): boolean =>
  (/^([+−-]?\d+ \S{1,3}|up|down|out|away|off|free)$/i.test(typed) ||
    isNumberOnSheet(table, typed)) &&
  !readCoins(table.ruleset.gear.currency, typed) &&
  !lexiconOf(table).catalogue.named(countAndName(typed)[1])

const gets = itemPhrase(
  /^(gets?|gains?|finds?)\b/,
  ['pib gets tin astrolabe', 'Anything, or any coins: a name is enough.'],
  (table, who, rest) =>
    rest.length === 0 || isNoThing(table, rest.join(' '))
      ? undefined
      : granted(table, holderOf(who), rest.join(' ')),
)

const adds: Phrase = {
  example: 'pib +9 sp',
  meaning: 'Coins or listed things are gained, or with a minus spent.',
  read(words, table) {
    const { found: who, rest = [] } = someone(words, table) ?? {}
    const [, sign, typed = ''] = /^([+−–-]) ?(.+)$/.exec(rest.join(' ').normalize('NFKC')) ?? []
    if (!who || !sign) return undefined
    const { gear, catalogue } = lexiconOf(table)
    const [, name] = countAndName(typed)
    const isThing =
      readCoins(gear.currency, typed) ??
      catalogue.named(name) ??
      who.sheet.gear.find((it) => gist(it.name) === gist(name))
    if (!isThing) return undefined
    if (sign === '+') return { ...granted(table, holderOf(who), typed), instant: true }
    const { words: thing, answers, isCoins } = carriedBy(table, who, typed)
    return doing(
      who,
      `${isCoins ? 'pays' : 'uses up'} ${thing}`,
      isCoins ? 'pay' : 'use-item',
      answers,
    )
  },
}

const giveTo: Phrase = {
  example: 'give cellar key to pib',
  meaning: 'From what lies here, or else as something new.',
  read([first = '', ...rest], table) {
    if (folded(first) !== 'give') return undefined
    const [typed, to] = gift(table, rest)
    if (!to) return undefined
    const lying = withinReach(table).filter(({ hoard }) => !hoard?.isParty)
    return takenFrom(table, lying, to, typed) ?? granted(table, to, typed)
  },
}

const loots: Phrase = {
  example: 'loot',
  meaning: 'Lay out what the fallen had. With “pib loots”, Pib takes it.',
  read(words, table) {
    const who = someone(words, table)
    const isLoot = (said: string[]): boolean =>
      /^loots?( the)?( fallen| dead| bodies)?$/.test(folded(said.join(' ')))
    if (isLoot(words)) return { summary: 'Loot the fallen', call: { id: 'loot' }, instant: true }
    if (!who || !isLoot(who.rest)) return undefined
    return {
      summary: `${who.found.name} loots the fallen`,
      call: { id: 'loot', answers: { target: who.found.id } },
      instant: true,
    }
  },
}

const shares: Phrase = {
  example: 'share out',
  meaning: 'Share out what lies here, a hoard that you name, or a sum of money.',
  read([first = '', ...words], table) {
    if (folded(first) !== 'share') return undefined
    const rest = words.slice(folded(words[0] ?? '') === 'out' ? 1 : 0)
    const sum = rest.length > 0 && thingIn(table, [], rest.join(' '))
    if (sum)
      return {
        summary: `Share out ${sum.words}`,
        call: { id: 'share-reward', answers: sum.answers },
      }
    const holders = withinReach(table)
    const from =
      rest.length > 0 ? hoardNamed(holders, rest) : holders.find(({ has }) => !isEmpty(has))
    if (!from)
      refuse(
        rest.length > 0
          ? `No hoard here is called “${rest.join(' ')}”.`
          : 'There is nothing here to share out.',
      )
    return {
      summary: `Share out what ${from.name} holds`,
      call: { id: 'share-out', answers: { from: locationAnswer(from.location) } },
    }
  },
}

const identifies: Phrase = {
  example: 'identify cloudy vial',
  meaning: 'The players learn what an item really is.',
  read(words, table) {
    const [verb = '', ...rest] = /^identify$/i.test(words[0] ?? '')
      ? words
      : (someone(words, table)?.rest ?? [])
    if (!/^identif(y|ies)$/i.test(verb) || rest.length === 0) return undefined
    for (const { has, location } of [...present(table).map(holderOf), ...withinReach(table)]) {
      const stack = stackNamed(
        table,
        has.gear.filter(({ trueName }) => trueName),
        withoutArticle(rest.join(' ')),
      )
      if (!stack) continue
      const answers = { from: locationAnswer(location), item: keyOf(has.gear, stack) }
      return {
        summary: `Identify the ${stack.name} as ${stack.trueName}`,
        call: { id: 'identify-found', answers },
        instant: true,
      }
    }
    return refuse(`Nothing unidentified here is called “${rest.join(' ')}”.`)
  },
}

export const gearPhrases: Phrase[] = [
  gives,
  stashes,
  pays,
  adds,
  gets,
  takes,
  buys,
  parts('sell', 'For half its worth, or “for 2 sp”.'),
  parts('drop', 'It stays where it falls.'),
  parts('use', 'One is used up.'),
  giveTo,
  loots,
  shares,
  identifies,
]
