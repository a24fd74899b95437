/** What Obsidian and the Homebrewery add to Markdown, as rules for markdown-it. */
import MarkdownIt from 'markdown-it'
import type { StateBlock, StateCore, StateInline } from 'markdown-it'
import footnote from 'markdown-it-footnote'
import mark from 'markdown-it-mark'
import { NUMBERED_TASK } from './tasks'

export const tokeniser = new MarkdownIt({ html: true, linkify: true }).use(footnote).use(mark)

// Every address is parsed as one, so that its words can be kept and the rest dropped.
tokeniser.validateLink = () => true
tokeniser.linkify.set({ fuzzyLink: false, fuzzyEmail: false })

/** Words that fit the pattern become one token, whose `meta.groups` are what it captured. */
function inlineRule(type: string, pattern: RegExp): void {
  const here = new RegExp(pattern, 'yu')
  tokeniser.inline.ruler.before('link', type, (state: StateInline, silent: boolean) => {
    here.lastIndex = state.pos
    const [found, ...groups] = here.exec(state.src) ?? []
    if (!found || state.pos + found.length > state.posMax) return false
    if (!silent) state.push(type, '', 0).meta = { groups }
    state.pos += found.length
    return true
  })
}

/** The same for a whole line, which ends whatever is above it. */
function lineRule(type: string, pattern: RegExp): void {
  const rule = (state: StateBlock, line: number, _end: number, silent: boolean): boolean => {
    const start = (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0)
    const [found, ...groups] = pattern.exec(state.src.slice(start, state.eMarks[line])) ?? []
    if (!found || silent) return Boolean(found)
    state.push(type, '', 0).meta = { groups }
    state.line = line + 1
    return true
  }
  tokeniser.block.ruler.before('table', type, rule, { alt: ['paragraph', 'blockquote', 'list'] })
}

/** The classes and styles that follow the Homebrewery's `{{`. */
const BREW_STYLES = String.raw`(?:[\w,#%.:=()-]|"[^"\n]*")`

inlineRule('task', NUMBERED_TASK)
inlineRule('wiki_link', /(!?)\[\[([^[\]\n]+)\]\]/)
inlineRule('tag', /#(?<!\S#)(?!\d+(?![\p{L}\p{N}_/-]))([\p{L}\p{N}_/-]+)/u)
inlineRule('block_id', /\^(?<=\s\^)([\w-]+)$/)
inlineRule('brew_span', new RegExp(String.raw`\{\{(?:${BREW_STYLES}+ |,)([^{}\n]*)\}\}`))
inlineRule('brew_ignored', new RegExp(String.raw`\{(?<=[)*]\{)${BREW_STYLES}{1,300}\}`))
inlineRule('brew_ignored', /::(?<=\*\* ?::)/)

lineRule('block_id', /^\^([\w-]+)\s*$/)
lineRule('brew_open', new RegExp(String.raw`^\{\{(${BREW_STYLES}*)\s*$`))
lineRule('brew_close', /^\}\}\s*$/)
lineRule('brew_ignored', /^(?:\\(?:page|column)(?:break)?(?: *\{.*\})?|:+)\s*$/)
lineRule('brew_ignored', /^\{\{(?:pageNumber|footnote|watermark|watercolor\d*)\b[^{}]*\}\}\s*$/)

tokeniser.inline.ruler.before('link', 'secret', (state, silent) => {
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
})

const CALLOUT = /^\[!([^\]|\n]+)[^\]\n]*\]([+-]?)[ \t]*(.*)\n?/

tokeniser.core.ruler.after('block', 'callouts', ({ tokens }: StateCore) => {
  tokens.forEach((token, index) => {
    const first = token.type === 'blockquote_open' ? tokens[index + 2] : undefined
    const [found, ...groups] = (first?.type === 'inline' && CALLOUT.exec(first.content)) || []
    if (!first || !found) return
    Object.assign(token, { type: 'callout_open', meta: { groups } })
    first.content = first.content.slice(found.length)
  })
})
