/** The one reader of Markdown, for the screen, paper, exports and the rules alike. */
import type { Token } from 'markdown-it'
import type { Audience } from '../log'
import { boxed, brewBlock, callout, secret } from './callouts'
import { elementFor, readTag } from './html-tags'
import { element, isSecret, without } from './nodes'
import type { PageElement, PageLink, PageNode } from './nodes'
import { PICTURE_ADDRESS } from './references'
import { withoutSecrets, withSecretsMarked } from './secrets'
import { tokeniser } from './syntax'
import { withoutTaskNumbers, withTasksNumbered } from './tasks'
import { TreeBuilder } from './tree-builder'

const WEB_ADDRESS = /^(https?:\/\/|mailto:)/i
const STORED_PICTURE = new RegExp(`^${PICTURE_ADDRESS.source}$`)
/** The settings at the top of an `ad-*` fence. */
const FENCE_SETTINGS = /^(?:(?:title|collapse|icon|color):.*(?:\n|$))*/
const DEEPEST_FENCE = 8

/** What is between the brackets of `[[Name#Heading|words]]`. */
function wikiLink(inside: string, use: PageLink['use']): PageLink {
  const [target = '', ...shown] = inside.split(/\\?\|/)
  const path = target.split(use === 'roll' ? /#|(?<!#)(?=\^)/ : '#').map((part) => part.trim())
  const words = shown.join('|').trim() || path.filter(Boolean).join(' › ')
  return { kind: 'link', name: path[0] ?? '', anchor: path.slice(1).at(-1) ?? '', words, use }
}

function picture(address = '', described = '', width?: string, height?: string): PageNode {
  const [, hash] = STORED_PICTURE.exec(address) ?? []
  const size = /(?:^|\|)\s*(\d{1,4})(?:x(\d{1,4}))?$/.exec(described)
  const caption = described.slice(0, size?.index)
  const pixels = (given?: string): string | undefined => /^\d{1,4}(?=$|px)/.exec(given ?? '')?.[0]
  if (!hash) return caption
  return {
    kind: 'picture',
    hash,
    caption,
    width: size?.[1] ?? pixels(width),
    height: size?.[2] ?? pixels(height),
  }
}

const webLink = (address = ''): PageElement =>
  element(
    'a',
    WEB_ADDRESS.test(address) ? { href: address, target: '_blank', rel: 'noreferrer' } : {},
  )

/** `do: …` is ours, and `dice: …` is how Obsidian's Dice Roller writes a roll. */
function code(text: string): PageNode {
  const [, verb, rest = ''] = /^(do|dice):\s*(\S.*)$/.exec(text.trim()) ?? []
  if (!verb) return element('code', {}, [text])
  if (verb === 'do') return { kind: 'command', line: rest }
  const [, table] = /\[\[(.+?)\]\]/.exec(rest) ?? []
  return table ? wikiLink(table, 'roll') : (rest.split('|')[0] ?? '')
}

class PageReader {
  private readonly tree = new TreeBuilder()

  constructor(private readonly depth = 0) {}

  blocks(source: string): PageNode[] {
    this.read(tokeniser.parse(source, {}))
    return this.tree.nodes
  }

  private inline(source: string): PageNode[] {
    this.read(tokeniser.parseInline(source, {}))
    return this.tree.nodes
  }

  private read(tokens: Token[]): void {
    for (const token of tokens) if (!token.hidden) this.token(token)
  }

  private token(token: Token): void {
    const { tree } = this
    const { type, content } = token
    const [first = '', second = '', third = ''] = (token.meta?.groups ?? []) as string[]
    const attribute = (name: string): string => String(token.attrGet(name) ?? '')
    switch (type) {
      case 'inline':
        return this.read(token.children ?? [])
      case 'text':
        return tree.add(withoutTaskNumbers(content))
      case 'softbreak':
      case 'hardbreak':
        return tree.add(element('br'))
      case 'code_inline':
        return tree.add(code(withoutTaskNumbers(content)))
      case 'fence':
      case 'code_block':
        return tree.add(this.fence(token.info.trim(), content))
      case 'html_block':
        return this.htmlBlock(content)
      case 'html_inline':
        return this.htmlTag(content)
      case 'image':
        return tree.add(picture(attribute('src'), content))
      case 'link_open':
        return tree.enter(webLink(attribute('href')))
      case 'wiki_link':
        return tree.add(wikiLink(second, first ? 'embed' : 'link'))
      case 'task':
        return tree.add({ kind: 'task', number: Number(second), isDone: first !== ' ' })
      case 'tag':
        return tree.add({ kind: 'tag', name: first })
      case 'block_id':
        return tree.nameBlock(first, token.block)
      case 'secret_open':
        return tree.enter(secret('span'))
      case 'blockquote_open':
        return tree.enter(boxed())
      case 'callout_open':
        return tree.enter(callout(first.trim(), second, new PageReader().inline(third)))
      case 'brew_open':
        return tree.enterTag('{{', brewBlock(first))
      case 'brew_close':
        return void (tree.leaveTag('{{') || tree.add(element('p', {}, ['}}'])))
      case 'brew_span':
        return void this.inline(first)
      case 'footnote_ref':
        return tree.add(element('sup', { class: 'footnote' }, [`${Number(token.meta?.id) + 1}`]))
      case 'footnote_block_open':
        return tree.enter(element('ol', { class: 'footnotes' }))
      case 'footnote_open':
        return tree.enter(element('li'))
    }
    const made = element(
      token.tag,
      Object.fromEntries(token.attrs?.map(([key]) => [key, attribute(key)]) ?? []),
    )
    if (token.nesting > 0) tree.enter(made)
    else if (token.nesting < 0) tree.leave()
    else if (token.tag) tree.add(made)
  }

  /** An `ad-*` fence is the older way to write a callout. Any other is text. */
  private fence(info: string, content: string): PageElement {
    const [, type] = /^ad-(\S+)/.exec(info) ?? []
    if (!type || this.depth >= DEEPEST_FENCE)
      return element('pre', {}, [element('code', {}, [withoutTaskNumbers(content)])])
    const settings = FENCE_SETTINGS.exec(content)?.[0] ?? ''
    const title = /^title: *(.*)/m.exec(settings)?.[1] ?? ''
    const collapse = /^collapse: *(\w*)/m.exec(settings)?.[1] ?? 'none'
    const fold = collapse === 'none' ? '' : collapse === 'open' ? '+' : '-'
    const box = callout(type, fold, new PageReader().inline(title))
    const inside = new PageReader(this.depth + 1).blocks(content.slice(settings.length))
    return { ...box, children: [...box.children, ...inside] }
  }

  private htmlBlock(html: string): void {
    if (/^\s*<style[\s>]/i.test(html)) return
    if (readTag(html.trimStart())) return void this.inline(html.replace(/\s*\n\s*/g, ' ').trim())
    this.tree.enter(element('p'))
    this.inline(html.trim())
    this.tree.leave()
  }

  private htmlTag(html: string): void {
    const { tree } = this
    const tag = readTag(html)
    if (!tag) return tree.add(html)
    const { name, closes, given } = tag
    if (name === 'br' || name === 'hr') return tree.add(element(name))
    if (closes) return void tree.leaveTag(name)
    if (name === 'img') return tree.add(picture(given.src, given.alt, given.width, given.height))
    const made = elementFor(tag)
    tree.enterTag(name, made.tag === 'a' ? webLink(given.href) : made)
  }
}

/** For everyone, secret passages are taken out before anything is parsed, and again after. */
export function parsePage(source: string, audience: Audience): PageNode[] {
  const numbered = withTasksNumbered(source)
  if (audience === 'gm') return new PageReader().blocks(withSecretsMarked(numbered))
  return without(new PageReader().blocks(withoutSecrets(numbered)), isSecret)
}
