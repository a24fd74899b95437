/** Finds the words in a page that can be played. It runs nothing, and knows no ruleset. */
import { D66 } from '../roll-ranges'
import { isElement, isInline } from './nodes'
import type { PageLink, PageNode, PagePlay } from './nodes'
import { levelOf } from './sections'

/** A form of words that the campaign can play. The pattern ignores case. */
export interface PlayPattern {
  phrase: string
  pattern: string
}

const THROW = String.raw`(?:[1-9]\d{0,2})?d(?:1\d{1,2}|[2-9]\d{0,2}|%)(?:[kd][hl]\d{0,2})?`

/** Dice as books print them: `d20`, `2D6+1`, `1d4 − 1`, `3d6 × 10`. */
export const DICE = String.raw`${THROW}(?:(?: ?[+×*] ?| ?x ?|[−–-]| [−-] )(?:${THROW}|\d{1,5}(?:,\d{3})*(?![\d:]|d\d))){0,8}`

/** Dice as a book prints them, in the dice language. */
export const diceOf = (printed: string): string =>
  /^1?d66$/i.test(printed)
    ? D66
    : printed.replace(/[×x]/gi, '*').replace(/[−–]/g, '-').replaceAll(',', '')

export const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(
  ' ',
)

/** What a node that is not text counts as, while its paragraph is searched. */
const OTHER = '\ufffc'
const COUNTED = '\ufff9'

/** The phrase of `3 [[Goblin]]`, whose words are the amount. */
const COUNT_PHRASE = 'count'

const COUNT: PlayPattern = {
  phrase: COUNT_PHRASE,
  pattern: String.raw`(?:${DICE}|[1-9]\d{0,2}|${NUMBER_WORDS.join('|')}) ?[x×]? ?${COUNTED}`,
}

/** Matches only whole words, and no part of a path, a decimal or a range. */
const wholeWords = (pattern: string): RegExp =>
  new RegExp(
    String.raw`(?<![\p{L}\p{N}_#]|\d[.,–-])(?:${pattern})(?:(?<=${COUNTED})|(?![\p{L}\p{N}_]|\.\w))`,
    'giu',
  )

/** Without a count before it, `D6` is as likely to be a room or a hex, unless it is rolled. */
const isAKey = (text: string, start: number, words: string): boolean =>
  /^D\d+$/.test(words) && !/\b(a|one|rolls?)\s$/i.test(text.slice(Math.max(0, start - 7), start))

const isSearched = (node: PageNode): boolean =>
  isElement(node) && !/^(a|code|pre|kbd|summary)$/.test(node.tag) && levelOf(node) === 0

interface Found {
  start: number
  end: number
  play: PagePlay
}

/**
 * Gives a function that puts plays in place of their words. A phrase may run through bold and
 * italics. Of two that overlap, the first to start wins, and then the longer.
 */
export function playFinder(
  patterns: PlayPattern[],
  isCounted: (link: PageLink) => boolean,
): (nodes: PageNode[]) => PageNode[] {
  const searches = [COUNT, ...patterns].map(({ phrase, pattern }) => ({
    phrase,
    search: wholeWords(pattern),
  }))

  const runsOn = (node: PageNode): boolean =>
    isElement(node) && isSearched(node) && isInline(node) && !node.attrs.class

  function flat(node: PageNode): string {
    if (typeof node === 'string') return node.replace(/\s/g, ' ')
    if (node.kind === 'link' && node.use === 'link' && isCounted(node)) return COUNTED
    return isElement(node) && runsOn(node) ? node.children.map(flat).join('') : OTHER
  }

  function playsIn(text: string): Found[] {
    const all = searches.flatMap(({ phrase, search }) =>
      [...text.matchAll(search)]
        .filter(({ 0: words, index }) => !isAKey(text, index, words))
        .map(({ 0: words, index }): Found => ({
          start: index,
          end: index + words.length,
          play: { kind: 'play', phrase, words: words.replace(COUNTED, '') },
        })),
    )
    let reached = 0
    return all
      .sort((a, b) => a.start - b.start || b.end - a.end)
      .filter(({ start, end }) => start >= reached && (reached = end))
  }

  return function withPlays(nodes: PageNode[]): PageNode[] {
    // Last first, so that each is popped once it has been passed.
    const found = playsIn(nodes.map(flat).join('')).reverse()
    let at = 0

    function cut(text: string): PageNode[] {
      const [from, pieces] = [at, [] as PageNode[]]
      while (at < from + text.length) {
        const next = found.at(-1)
        const isInside = next && next.start <= at
        const until = Math.min(from + text.length, (isInside ? next.end : next?.start) ?? Infinity)
        if (!isInside) pieces.push(text.slice(at - from, until - from))
        else if (next.start === at) pieces.push(next.play)
        at = until
        if (next?.end === at) found.pop()
      }
      return pieces
    }

    function visit(node: PageNode): PageNode[] {
      if (typeof node === 'string') return cut(node)
      if (isElement(node) && runsOn(node))
        return [{ ...node, children: node.children.flatMap(visit) }]
      const next = found.at(-1)
      if (next?.end === ++at && node.kind === 'link') {
        next.play.link = node
        found.pop()
        return []
      }
      return [
        isElement(node) && isSearched(node)
          ? { ...node, children: withPlays(node.children) }
          : node,
      ]
    }

    return nodes.flatMap(visit)
  }
}
