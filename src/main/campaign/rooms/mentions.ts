/** Who a room's page says is there: `3 [[Goblin]]`, `a hungry [[Wolf]]`, `[[Rat|Rats]] (2d4)`. */
import { anyOf } from '@main/rules/core/page-phrase'
import { DICE, diceOf, NUMBER_WORDS } from '@shared/markdown/plays'
import { folded } from '@shared/words'
import { plurals } from '../characters/names'

export interface Mention {
  /** What the link names. */
  name: string
  /** A number, or dice. */
  amount: string
}

const AMOUNT = String.raw`${DICE}|[1-9]\d{0,2}|${NUMBER_WORDS.join('|')}|an?`
const NO_ADJECTIVE =
  'of|with|from|by|for|to|in|on|at|and|or|the|an?|per|dead|slain|stuffed|carved|painted|stone'
const BOLD = String.raw`[*_]{0,3}`
const BEFORE = String.raw`(?<![\p{L}\p{N}]|\d[.,–-])(?<before>${AMOUNT})${BOLD}(?: ?[x×])? (?:(?!(?:${NO_ADJECTIVE}) )[\p{L}-]+ )??${BOLD}`
const AFTER = String.raw`${BOLD} \((?<after>${AMOUNT})\)`
const LINK = String.raw`\[\[(?<name>[^[\]|#\n]+?)(?:\\?\|[^[\]\n]*)?\]\](?!['’]s)`

/** Tables, and sentences about what may happen, put nobody in the room. */
const NOT_CERTAIN = /^\s*(?:\||\d+(?:[–-]\d+)?[.):])|^\W*(?:if|when|should)\b|\bchance\b/i

function amountOf(words: string): string {
  const word = words.toLowerCase()
  if (/^an?$/.test(word)) return '1'
  return NUMBER_WORDS.includes(word) ? `${NUMBER_WORDS.indexOf(word) + 1}` : diceOf(words)
}

const MENTIONS = [`${BEFORE}${LINK}`, `${LINK}${AFTER}`].map((form) => new RegExp(form, 'giu'))

export const certainSentences = (page: string): string[] =>
  page.split(/(?<=\D[.!?])(?=\s+\p{Lu})|\n/u).filter((sentence) => !NOT_CERTAIN.test(sentence))

/** The first mention of each name, since a page often speaks of the same three goblins twice. */
export function mentionsIn(page: string): Mention[] {
  const certain = certainSentences(page)
    .filter((each) => each.includes('[['))
    .join('\n')
  const all = MENTIONS.flatMap((form) => [...certain.matchAll(form)])
    .sort((a, b) => a.index - b.index)
    .map(({ groups = {} }) => ({
      name: groups.name?.trim() ?? '',
      amount: amountOf(groups.before ?? groups.after ?? ''),
    }))
  return [...Map.groupBy(all, ({ name }) => folded(name)).values()].flatMap(
    ([first]) => first ?? [],
  )
}

/** Gives a function that turns a book's "three goblins" into a link. Boxed text is left alone. */
export function creatureLinker(names: string[]): (page: string) => string {
  const forms = new Map(
    names.flatMap((name) =>
      [...plurals(name), name].map((form) => [form.toLowerCase(), name] as const),
    ),
  )
  if (forms.size === 0) return (page) => page
  const word = new RegExp(
    String.raw`^\s*>.*|\[\[.*?\]\]|\x60.*?\x60|(?<![\p{L}-])(${anyOf([...forms.keys()])})(?![\p{L}'’-])`,
    'gimu',
  )
  const [counted, countedAfter] = [new RegExp(`${BEFORE}$`, 'iu'), new RegExp(`^${AFTER}`, 'iu')]
  const secondOfTwo = new RegExp(
    String.raw`(?:\]\]|\b${anyOf([...forms.keys()])}),? and \S+ $`,
    'iu',
  )
  return (page) =>
    page.replace(word, (whole, said: string | undefined, at: number) => {
      const name = said && forms.get(said.toLowerCase())
      if (!name) return whole
      const [lead, tail] = [page.slice(Math.max(0, at - 60), at), page.slice(at + whole.length)]
      // "A goblin skull" is no goblin, but "a goblin sleeps" and "two wolves and a goblin" hold one.
      const isNoun =
        said.toLowerCase() !== name.toLowerCase() ||
        secondOfTwo.test(lead) ||
        /^(?:[*_]|\s*(?:[.,;:!()\n]|$)| (?:\p{L}+[^s\P{L}]s|is|and|with|in|on|at|named|who|that)\b)/u.test(
          tail,
        )
      if (!countedAfter.test(tail) && !(isNoun && counted.test(lead))) return whole
      const bar = /\|[^\n\]]*$/.test(lead) ? '\\|' : '|'
      return said === name ? `[[${name}]]` : `[[${name}${bar}${said}]]`
    })
}
