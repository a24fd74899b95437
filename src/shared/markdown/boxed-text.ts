/** What the players get of boxed text: its plain words, a line for each paragraph. */
import { descendants, isElement, isSecret, paragraphsOf, without } from './nodes'
import type { PageElement, PageNode } from './nodes'
import { parsePage } from './parse'

export const isBoxed = (node: PageNode): node is PageElement =>
  isElement(node) && node.attrs.class === 'boxed'

/** A box's title, and any callout in it, are for the GM. */
const isAside = (node: PageNode): boolean =>
  isSecret(node) || (isElement(node) && /^callout/.test(node.attrs.class ?? ''))

const wordsOf = ({ children }: PageElement): string =>
  paragraphsOf(without(children, isAside)).join('\n')

const boxedTextsIn = (source: string): string[] =>
  [...descendants(parsePage(source, 'everyone'))].filter(isBoxed).map(wordsOf).filter(Boolean)

const lettersOf = (text: string): string => text.replace(/\s/g, '')

/**
 * Gives a function from a box of the GM's page to the players' version of it, or nothing if they
 * have none. The words are always taken from their version, so no slip in a mark can leak.
 */
export function publicBoxes(source: string): (box: PageElement) => string {
  const open = new Map(boxedTextsIn(source).map((words) => [lettersOf(words), words]))
  return (box) => {
    const own = lettersOf(wordsOf(box))
    const opensAlike = ([letters]: [string, string]): boolean =>
      own !== '' && (own.startsWith(letters) || letters.startsWith(own))
    return open.get(own) ?? [...open].find(opensAlike)?.[1] ?? ''
  }
}
