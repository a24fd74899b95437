/** How each part of a page that can be pressed is drawn. */
import { h } from 'vue'
import type { VNode, VNodeChild } from 'vue'
import type { LinkTarget, PageView } from '@shared/pages'
import { publicBoxes } from '@shared/markdown/boxed-text'
import { diceTablesIn } from '@shared/markdown/dice-tables'
import { textOf } from '@shared/markdown/nodes'
import type { PageElement, PageLink, PageNode, PagePlay } from '@shared/markdown/nodes'
import { anchorsOf } from '@shared/markdown/sections'
import type { Ref } from '@shared/ref'
import GameIcon from '../ui/GameIcon.vue'
import BoxedText from './BoxedText.vue'
import { draw } from './draw'
import type { Drawer } from './draw'
import HoverCard from './HoverCard.vue'
import LinkCard from './LinkCard.vue'
import PageLinkView from './PageLink.vue'
import type { Plays } from './use-plays'

export interface LivePage {
  page: PageView
  /** As much of its text as has been read, and the nodes of that, even if only a section is drawn. */
  source: string
  nodes: PageNode[]
  targets: Map<string, LinkTarget | null>
  plays: Plays
  /** Undefined if it is not to be shown in place. */
  embed(to: Ref, anchor: string): VNode | undefined
  tick(task: number, isDone: boolean): void
  seekTag(name: string): void
}

/** Not a `<button>`, which could not break across lines as the words around it do. */
function chip(title: string, press: () => unknown, ...children: VNodeChild[]): VNode {
  function onKeydown(event: KeyboardEvent): void {
    if (event.key !== ' ') return
    event.preventDefault()
    press()
  }
  const onClick = (event: Event): unknown => (event.preventDefault(), press())
  return h('a', { href: '#', role: 'button', class: 'play', title, onClick, onKeydown }, children)
}

export const countedBy = (target?: LinkTarget | null): Ref | undefined =>
  target?.creature ?? target?.item

const die = (): VNode => h(GameIcon, { name: 'rolling-dices' })

export function liveDrawer(live: LivePage): Drawer {
  const { page, plays, targets } = live
  const tables = diceTablesIn(live.nodes)
  const heads = new Map(tables.map(({ head }, table) => [head, table]))
  const marked = new Set(
    tables.flatMap(
      ({ rows }, table) => rows.find(({ from }) => from === page.marks[table])?.cells ?? [],
    ),
  )
  /** A box is named by the words after it. */
  const labels = new Map<PageNode | undefined, PageNode[]>()
  const toRead = publicBoxes(live.source)

  function link({ name, anchor, words, use }: PageLink): VNodeChild {
    const target = name ? targets.get(name) : page
    const to = target && target.ref
    if (to && use === 'roll')
      return chip('Roll on this table', () => plays.table(to, { anchor }), die(), ` ${words}`)
    const embedded = to && use === 'embed' ? live.embed(to, anchor) : undefined
    return embedded ?? h(PageLinkView, { to, name: name || words, anchor }, () => words)
  }

  function play({ phrase, words, link }: PagePlay): VNodeChild {
    const to = link && countedBy(targets.get(link.name))
    if (!to) return chip('', () => plays.phrase(phrase, words), words)
    return h(
      HoverCard,
      { label: link.name },
      {
        default: ({ hide }: { hide(): void }) =>
          chip('', () => (hide(), plays.count(words, to)), words + link.words),
        card: () => h(LinkCard, { to }),
      },
    )
  }

  function block(node: PageElement): VNodeChild {
    const { tag, attrs } = node
    const table = heads.get(node)
    if (table !== undefined) {
      const words = textOf(node.children).replace(/^dice: */i, '')
      return h(
        tag,
        attrs,
        chip('Roll on this table', () => plays.table(page.ref, { table }), die(), ` ${words}`),
      )
    }
    labels.set(node.children[0], node.children)
    const children = node.children.map((child) => draw(child, drawer))
    const own = { 'data-anchors': anchorsOf(node).join('\n') || undefined }
    if (attrs.class === 'boxed')
      return h(BoxedText, { ...own, words: toRead(node) }, () => children)
    return h(tag, { ...attrs, ...own, 'aria-current': marked.has(node) || undefined }, children)
  }

  const drawer: Drawer = (node) => {
    if (typeof node === 'string') return undefined
    switch (node.kind) {
      case 'element':
        return block(node)
      case 'link':
        return link(node)
      case 'play':
        return play(node)
      case 'command':
        return chip('Run this command', () => plays.command(node.line), `▸ ${node.line}`)
      case 'tag':
        return h(
          'button',
          { class: 'bare tag', onClick: () => live.seekTag(node.name) },
          `#${node.name}`,
        )
      case 'task':
        return h('input', {
          type: 'checkbox',
          class: 'task',
          'aria-label': textOf(labels.get(node) ?? []) || 'Done',
          checked: node.isDone,
          disabled: !page.canWrite,
          onChange: () => live.tick(node.number, !node.isDone),
        })
    }
  }
  return drawer
}
