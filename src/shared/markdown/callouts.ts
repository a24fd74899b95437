/** The boxes that a page can have: secrets, text to read aloud, and asides of any other type. */
import type { Tone } from '../blocks'
import { capitalised } from '../words'
import { element } from './nodes'
import type { PageElement, PageNode } from './nodes'
import { isSecretName } from './secret-marks'

export const READ_ALOUD = /^(read(-? ?aloud)?|boxed(-?text)?|descripti(ve|on)|narration|quote)$/i

const TONES: [Tone, RegExp][] = [
  ['good', /^(tip|hint|success|check|done|treasure|loot|item)$/i],
  ['warn', /^(warning|caution|attention|important|question|help|faq)$/i],
  ['bad', /^(danger|error|failure|fail|missing|bug|trap|combat)$/i],
]

export const secret = (tag: string): PageElement =>
  element(tag, { class: 'secret' }, [element('b', { class: 'secret-label' }, ['Secret']), ' '])

export const boxed = (): PageElement => element('blockquote', { class: 'boxed' })

/** An empty box, but for its title. One that folds is open with `+` and shut with `-`. */
export function callout(type: string, fold = '', title: PageNode[] = []): PageElement {
  const heading = (tag: string, words: PageNode[]): PageElement =>
    element(tag, { class: 'callout-title' }, words)

  const isSecret = isSecretName(type)
  if (isSecret || READ_ALOUD.test(type)) {
    const box = isSecret ? secret('blockquote') : boxed()
    if (title.length > 0) box.children.push(heading('p', title))
    return box
  }
  const tone = TONES.find(([, types]) => types.test(type))?.[0] ?? 'plain'
  const attrs = { class: 'callout', 'data-tone': tone, ...(fold === '+' && { open: '' }) }
  const words = title.length > 0 ? title : [capitalised(type.toLowerCase())]
  return element(fold ? 'details' : 'div', attrs, [heading(fold ? 'summary' : 'p', words)])
}

/** What the Homebrewery draws for `{{note`, `{{descriptive`, `{{monster,frame` and the rest. */
export function brewBlock(styles: string): PageElement {
  const classes = styles.split(',')
  if (classes.some(isSecretName)) return secret('blockquote')
  if (classes.some((name) => READ_ALOUD.test(name))) return boxed()
  const isFramed = classes.some((name) => /^(note|monster|frame)$/.test(name))
  return element('div', isFramed ? { class: 'callout', 'data-tone': 'plain' } : {})
}
