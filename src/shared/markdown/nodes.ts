/** A page once it is read. Whatever its writer typed, it holds nothing but these. */

export interface PageElement {
  kind: 'element'
  tag: string
  /** `class` is always ours: `secret`, `boxed`, `callout` and so on. */
  attrs: Record<string, string>
  children: PageNode[]
  /** The `^name` that a link can reach this block by. */
  blockId?: string
}

export interface PageLink {
  kind: 'link'
  /** Empty for a place in the same page. */
  name: string
  /** A heading or a `^block`. Empty for the whole page. */
  anchor: string
  words: string
  /** `![[…]]` shows what it names, and `` `dice: [[…]]` `` rolls on it. */
  use: 'link' | 'embed' | 'roll'
}

/** Words that the GM can press. `phrase` says which pattern found them. */
export interface PagePlay {
  kind: 'play'
  phrase: string
  words: string
  /** What is counted, as in `3 [[Goblin]]`. */
  link?: PageLink
}

export type PageNode =
  | string
  | PageElement
  | PageLink
  | PagePlay
  | { kind: 'picture'; hash: string; caption: string; width?: string; height?: string }
  /** `number` counts the page's boxes from 0. */
  | { kind: 'task'; number: number; isDone: boolean }
  | { kind: 'command'; line: string }
  | { kind: 'tag'; name: string }

export const element = (
  tag: string,
  attrs: Record<string, string> = {},
  children: PageNode[] = [],
): PageElement => ({ kind: 'element', tag, attrs, children })

export const isElement = (node?: PageNode): node is PageElement =>
  typeof node === 'object' && node.kind === 'element'

export const isSecret = (node: PageNode): boolean =>
  isElement(node) && node.attrs.class === 'secret'

const INLINE = /^(a|abbr|b|cite|code|del|em|i|ins|kbd|mark|q|s|small|span|strong|sub|sup|u)$/

export const isInline = ({ tag }: PageElement): boolean => INLINE.test(tag)

/** Every node, in reading order. */
export function* descendants(nodes: PageNode[]): Generator<PageNode> {
  for (const node of nodes) {
    yield node
    if (isElement(node)) yield* descendants(node.children)
  }
}

export const elementsIn = (nodes: PageNode[], tag: RegExp): PageElement[] =>
  [...descendants(nodes)].filter(isElement).filter((each) => tag.test(each.tag))

/** The same nodes, less those that `isUnwanted` and all within them. */
export const without = (nodes: PageNode[], isUnwanted: (node: PageNode) => boolean): PageNode[] =>
  nodes
    .filter((node) => !isUnwanted(node))
    .map((node) =>
      isElement(node) ? { ...node, children: without(node.children, isUnwanted) } : node,
    )

function wordsOf(node: PageNode): string {
  if (typeof node === 'string') return node.replaceAll('\n', ' ')
  switch (node.kind) {
    case 'element': {
      const words = node.children.map(wordsOf).join('')
      return isInline(node) ? words : /^(br|t[dh])$/.test(node.tag) ? ` ${words}` : `\n${words}\n`
    }
    case 'link':
      return node.words
    case 'play':
      return node.words + (node.link?.words ?? '')
    case 'command':
      return node.line
    case 'tag':
      return `#${node.name}`
    default:
      return ''
  }
}

/** The plain words of each paragraph. */
export const paragraphsOf = (nodes: PageNode[]): string[] =>
  nodes
    .map(wordsOf)
    .join('')
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean)

export const textOf = (nodes: PageNode[]): string => paragraphsOf(nodes).join(' ')
