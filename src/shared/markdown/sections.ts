/** The parts of a page that `[[Page#Heading]]` and `[[Page#^block]]` name. */
import { folded } from '../words'
import { descendants, element, isElement, textOf } from './nodes'
import type { PageElement, PageNode } from './nodes'

/** 1 to 6 for a heading, and otherwise 0. */
export const levelOf = (node: PageNode): number =>
  isElement(node) && /^h\d$/.test(node.tag) ? Number(node.tag[1]) : 0

/** Obsidian leaves out of a link whatever a link cannot hold, such as a colon. Others hyphenate. */
export const anchorKey = (anchor: string): string =>
  anchor.startsWith('^') ? anchor.toLowerCase() : folded(anchor.replace(/[#|^:%[\]\\*_-]/g, ' '))

/** The keys by which links reach an element. */
export const anchorsOf = (block: PageElement): string[] =>
  [
    ...(levelOf(block) > 0 ? [textOf(block.children)] : []),
    ...(block.blockId ? [`^${block.blockId}`] : []),
  ].map(anchorKey)

/** A heading with all that is under it, or one block. With no anchor, the whole page. */
export function sectionOf(nodes: PageNode[], anchor: string): PageNode[] | undefined {
  if (anchor === '') return nodes
  const key = anchorKey(anchor)
  for (const { children } of [element('div', {}, nodes), ...descendants(nodes)].filter(isElement)) {
    const start = children.findIndex((node) => isElement(node) && anchorsOf(node).includes(key))
    const found = children[start]
    if (!found) continue
    if (key.startsWith('^')) return [found]
    const end = children.findIndex(
      (node, at) => at > start && levelOf(node) > 0 && levelOf(node) <= levelOf(found),
    )
    return children.slice(start, end < 0 ? undefined : end)
  }
}

/** About so many letters of a page, as far as a blank line, with the footnotes that they may need. */
export function openingOf(source: string, letters: number): string {
  const gap = /\n\s*\n/g
  gap.lastIndex = Math.min(letters, source.length)
  const end = gap.exec(source)?.index ?? source.length
  const definitions = source.slice(end).match(/^\[[^[\]\n]+\]: .*/gm) ?? []
  return [source.slice(0, end), ...definitions].join('\n\n')
}
