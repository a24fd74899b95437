/** A page as plain elements, in which nothing can be pressed: for paper, the TV and exports. */
import type { Audience } from '../log'
import { escapeHtml } from './escape'
import { element } from './nodes'
import type { PageElement, PageNode } from './nodes'
import { parsePage } from './parse'
import { pictureAddress } from './references'

export interface Addresses {
  /** A stored picture's `src`, such as a data URL. By default, where the app serves it. */
  picture?(hash: string): string | undefined
  /** The `href` of a `[[link]]`. Without one, only its words are shown. */
  link?(name: string): string | undefined
}

export function plainly(node: PageNode, addresses: Addresses = {}): string | PageElement {
  if (typeof node === 'string') return node
  switch (node.kind) {
    case 'element':
      return node
    case 'link': {
      const href = addresses.link?.(node.name)
      return href ? element('a', { href }, [node.words]) : node.words
    }
    case 'picture': {
      const { hash, caption: alt, width, height } = node
      const src = (addresses.picture ?? pictureAddress)(hash)
      return src
        ? element('img', { src, alt, ...(width && { width }), ...(height && { height }) })
        : alt
    }
    case 'task':
      return element('span', { class: 'task' }, [node.isDone ? '☑' : '☐'])
    case 'command':
      return element('code', {}, [node.line])
    case 'tag':
      return `#${node.name}`
    case 'play':
      return node.words + (node.link?.words ?? '')
  }
}

function htmlOf(node: PageNode, addresses: Addresses): string {
  const plain = plainly(node, addresses)
  if (typeof plain === 'string') return escapeHtml(plain)
  const { tag, attrs, children } = plain
  const attributes = Object.entries(attrs).map(([name, value]) => ` ${name}="${escapeHtml(value)}"`)
  const opening = `<${tag}${attributes.join('')}>`
  if (/^(br|hr|img)$/.test(tag)) return opening
  return `${opening}${children.map((child) => htmlOf(child, addresses)).join('')}</${tag}>`
}

/** HTML with no script, no markup of the writer's own and no picture from outside the campaign. */
export const renderMarkdown = (
  source: string,
  rendering: Addresses & { audience: Audience },
): string =>
  parsePage(source, rendering.audience)
    .map((node) => `${htmlOf(node, rendering)}\n`)
    .join('')
