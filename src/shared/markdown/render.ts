/** The one Markdown renderer, shared by notes, handouts and exports. */
import MarkdownIt from 'markdown-it'
import type { StateCore, StateInline } from 'markdown-it'
import type { Audience } from '../log'
import { escapeHtml } from './escape'
import { LINK, PICTURE_ADDRESS, pictureAddress } from './references'
import { CALLOUT_MARK, withoutSecrets, withSecretsMarked } from './secrets'

export interface Rendering {
  /** For everyone, secret passages are taken out before anything is parsed. */
  audience: Audience
  /** A stored picture's `src`, such as a data URL. By default, where the app serves it. */
  picture?(hash: string): string | undefined
  /** The `href` of a `[[link]]`. Without one, only its words are shown. */
  link?(name: string): string | undefined
}

const WEB_ADDRESS = /^(https?:\/\/|mailto:)/i
const STORED_PICTURE = new RegExp(`^${PICTURE_ADDRESS.source}$`)
const LINK_HERE = new RegExp(LINK, 'y')
const CALLOUT = new RegExp(`^${CALLOUT_MARK.source}\\n?`, 'i')
const SECRET_LABEL = '<b class="secret-label">Secret</b> '

const renderingIn = (env: unknown): Rendering => env as Rendering

function wikiLink(state: StateInline, silent: boolean): boolean {
  LINK_HERE.lastIndex = state.pos
  const [link, name = '', words] = LINK_HERE.exec(state.src) ?? []
  if (!link || state.pos + link.length > state.posMax) return false
  if (!silent) {
    const token = state.push('wiki_link', '', 0)
    token.info = name.trim()
    token.content = (words || name).trim()
  }
  state.pos += link.length
  return true
}

function inlineSecret(state: StateInline, silent: boolean): boolean {
  if (!state.src.startsWith('%%', state.pos)) return false
  const { posMax } = state
  const end = state.src.indexOf('%%', state.pos + 2)
  if (end < 0 || end + 2 > posMax) return false
  if (!silent) {
    state.push('secret_open', 'span', 1)
    Object.assign(state, { pos: state.pos + 2, posMax: end })
    state.md.inline.tokenize(state)
    state.push('secret_close', 'span', -1)
  }
  Object.assign(state, { pos: end + 2, posMax })
  return true
}

function secretCallouts({ tokens }: StateCore): void {
  tokens.forEach((token, index) => {
    const first = tokens[index + 2]
    if (token.type !== 'blockquote_open' || !first || !CALLOUT.test(first.content)) return
    token.info = 'secret'
    first.content = first.content.replace(CALLOUT, '')
  })
}

const parser = new MarkdownIt({ breaks: true })
const { rules } = parser.renderer

// Every address is parsed as one, so that the rules below can keep its words and drop the rest.
parser.validateLink = () => true
parser.inline.ruler.before('link', 'wiki_link', wikiLink)
parser.inline.ruler.before('link', 'secret', inlineSecret)
parser.core.ruler.after('block', 'secret_callouts', secretCallouts)

rules.secret_open = () => `<span class="secret">${SECRET_LABEL}`

rules.blockquote_open = (tokens, index) =>
  tokens[index]?.info === 'secret' ? `<blockquote class="secret">${SECRET_LABEL}` : '<blockquote>'

rules.link_open = (tokens, index) => {
  const address = String(tokens[index]?.attrGet('href'))
  return WEB_ADDRESS.test(address)
    ? `<a href="${escapeHtml(address)}" target="_blank" rel="noreferrer">`
    : '<a>'
}

rules.wiki_link = (tokens, index, _options, env) => {
  const { info: name = '', content: words = '' } = tokens[index] ?? {}
  const href = renderingIn(env).link?.(name)
  return href ? `<a href="${escapeHtml(href)}">${escapeHtml(words)}</a>` : escapeHtml(words)
}

rules.image = (tokens, index, _options, env) => {
  const { picture = pictureAddress } = renderingIn(env)
  const token = tokens[index]
  const [, hash] = STORED_PICTURE.exec(String(token?.attrGet('src'))) ?? []
  const src = hash && picture(hash)
  const caption = escapeHtml(token?.content ?? '')
  return src ? `<img src="${escapeHtml(src)}" alt="${caption}">` : caption
}

/** HTML with no script, no markup of the writer's own and no picture from outside the campaign. */
export function renderMarkdown(source: string, rendering: Rendering): string {
  const text = rendering.audience === 'gm' ? withSecretsMarked(source) : withoutSecrets(source)
  return parser.render(text, { ...rendering })
}
