/** A writer's HTML is never passed on. Each harmless tag is made anew, with what is safe of it. */
import { boxed, READ_ALOUD, secret } from './callouts'
import { element, isInline } from './nodes'
import type { PageElement } from './nodes'
import { attributesIn, hidesElement } from './secret-marks'
import type { Attributes } from './secret-marks'

const KEPT = new Set(
  `a abbr b blockquote br caption cite code dd del details div dl dt em figcaption figure h1 h2 h3
  h4 h5 h6 hr i img ins kbd li mark ol p pre q s small span strong sub summary sup table tbody td
  tfoot th thead tr u ul`.split(/\s+/),
)

const STAND_INS: [string, RegExp][] = [
  ['div', /^(address|article|aside|center|footer|header|main|nav|section)$/],
  ['span', /^(bdi|big|col|colgroup|font|label|time|tt|var|wbr)$/],
  ['s', /^strike$/],
]

const TAG = /^<(\/?)([a-z][a-z\d]*)(?=[\s/>])/i

/** Colours and sizes are the theme's, and nothing may be placed or fetched. */
const SAFE_STYLE = /^(text-align|font-weight|font-style|font-variant|text-decoration):[\w -]+$/

export interface HtmlTag {
  /** As written, in lower case. */
  name: string
  closes: boolean
  /** Every attribute as written. None is safe to pass on unchecked. */
  given: Attributes
}

const tagFor = (name: string): string | undefined =>
  KEPT.has(name) ? name : STAND_INS.find(([, names]) => names.test(name))?.[0]

/** Undefined for anything but a harmless tag. */
export function readTag(html: string): HtmlTag | undefined {
  const [start = '', slash, written = ''] = TAG.exec(html) ?? []
  const name = written.toLowerCase()
  if (!tagFor(name)) return undefined
  return { name, closes: slash === '/', given: attributesIn(html.slice(start.length)) }
}

export function elementFor({ name, given }: HtmlTag): PageElement {
  const made = element(tagFor(name) ?? 'span')
  const classes = given.class?.split(/\s+/) ?? []
  const align = name === 'center' ? 'center' : given.align
  const styles = [
    ...(given.style?.split(';') ?? []),
    ...(align ? [`text-align:${align}`] : []),
  ].map((style) => style.toLowerCase().replace(/\s/g, ''))
  if (hidesElement(given)) return secret(isInline(made) ? 'span' : 'blockquote')
  if (name === 'blockquote' || (!isInline(made) && classes.some((each) => READ_ALOUD.test(each))))
    return boxed()

  const style = styles.filter((each) => SAFE_STYLE.test(each)).join(';')
  if (style) made.attrs.style = style
  if (name === 'details' && 'open' in given) made.attrs.open = ''
  for (const key of ['colspan', 'rowspan', 'start']) {
    if (/^\d{1,3}$/.test(given[key] ?? '')) made.attrs[key] = String(given[key])
  }
  return made
}
