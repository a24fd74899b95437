import { element, isElement } from './nodes'
import type { PageElement, PageNode } from './nodes'

/** Deeper than any real page. Tags that are never closed would otherwise nest without end. */
const DEEPEST = 60

/** Opening one of these ends an open one of the same name, as in a browser. */
const ENDS_ITS_LIKE = /^(p|li|dt|dd|td|th|tr)$/

/**
 * Nests what is opened and closed. Markdown's own marks always pair up. A writer's tags, which
 * have a name, may not: they end with the Markdown around them, and cannot close any of it.
 */
export class TreeBuilder {
  private readonly root = element('div')
  private readonly open: { element: PageElement; name?: string }[] = []

  get nodes(): PageNode[] {
    return this.root.children
  }

  get current(): PageElement {
    return this.open.at(-1)?.element ?? this.root
  }

  add(node: PageNode): void {
    const { children } = this.current
    const last = children.at(-1)
    if (typeof node === 'string' && typeof last === 'string') children.splice(-1, 1, last + node)
    else if (node !== '') children.push(node)
  }

  enter(made: PageElement): void {
    this.add(made)
    this.open.push({ element: made })
  }

  leave(): void {
    this.open.length = this.open.findLastIndex(({ name }) => !name) + 1
    const left = this.open.pop()?.element
    // What is left of a callout's first paragraph, once its title is taken.
    if (left?.tag === 'p' && left.children.length === 0) this.current.children.pop()
  }

  enterTag(name: string, made: PageElement): void {
    if (ENDS_ITS_LIKE.test(name) && this.open.at(-1)?.name === name) this.open.pop()
    if (this.open.length >= DEEPEST) this.open.length -= this.open.at(-1)?.name ? 1 : 0
    this.add(made)
    this.open.push({ element: made, name })
  }

  /** False if no such tag is open. */
  leaveTag(name: string): boolean {
    const at = this.open.findLastIndex((each) => !each.name || each.name === name)
    if (!this.open[at]?.name) return false
    this.open.length = at
    return true
  }

  /** Names the block that is being read or, between blocks, the one just finished. */
  nameBlock(id: string, isOnItsOwnLine: boolean): void {
    const block = isOnItsOwnLine ? this.current.children.findLast(isElement) : this.current
    if (block) block.blockId = id
  }
}
