/**
 * Where the secrets are in a text. One that is never closed runs to the end, so that a slip hides
 * too much and not too little.
 */

export const CALLOUT_MARK = /\[!(?:secret|gm|dm|spoiler)\][+-]?[ \t]*/i

export const isSecretName = (name: string): boolean => CALLOUT_MARK.test(`[!${name}]`)

const ATTRIBUTE = /([^\s"'<>/=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+)))?/g

export type Attributes = Partial<Record<string, string>>

/** Those of an HTML tag, from what follows its name. */
export const attributesIn = (tag: string): Attributes =>
  Object.fromEntries(
    [...tag.matchAll(ATTRIBUTE)].map(([, key = '', ...values]) => [
      key.toLowerCase(),
      values.join(''),
    ]),
  )

/** Foundry's `<section class="secret">`, or anything that a browser would not show. */
export const hidesElement = (given: Attributes): boolean =>
  'hidden' in given ||
  /display\s*:\s*none|visibility\s*:\s*hidden/i.test(given.style ?? '') ||
  (given.class ?? '').split(/\s+/).some(isSecretName)

const OPENING = new RegExp(
  [
    '%%|<!--',
    String.raw`<(?<tag>[a-z][a-z\d-]*)(?=\s)(?<attributes>(?:"[^"<]*"|'[^'<]*'|[^<>"'])*|[^<>]*)>`,
    String.raw`(?<![~\x60])(?<fence>\x60{3,}|~{3,})[ \t]*ad-(?<type>\w+)`,
    String.raw`\{\{(?<styles>[^\s{}]+)`,
  ].join('|'),
  'gi',
)

const HAS_NO_CONTENT = /^(br|hr|img|input)$/i

/** Just past the mark that closes the one already open. Marks that open another have `opens`. */
function closing(text: string, from: number, marks: RegExp): number {
  let depth = 1
  marks.lastIndex = from
  for (let found; (found = marks.exec(text));) {
    depth += found.groups?.opens ? 1 : -1
    if (depth === 0) return marks.lastIndex
  }
  return text.length
}

/** Undefined if what was found opens no secret. */
function endOf(text: string, { 0: mark, index, groups = {} }: RegExpExecArray): number | undefined {
  const { tag, attributes = '', fence, type = '', styles } = groups
  const from = index + mark.length
  const until = (marks: string): number => closing(text, from, new RegExp(marks, 'gim'))
  if (tag) {
    if (!hidesElement(attributesIn(attributes))) return undefined
    return HAS_NO_CONTENT.test(tag) ? from : until(`(?<opens><${tag}(?=[\\s>]))|</${tag}\\s*>`)
  }
  if (fence) return isSecretName(type) ? until(`^[ \\t>]*${fence}+[ \\t]*$`) : undefined
  if (styles)
    return styles.split(',').some(isSecretName) ? until('(?<opens>\\{\\{)|\\}\\}') : undefined
  return until(mark === '%%' ? '%%' : '-->')
}

/** Each secret that has a mark at either end, marks and all, is replaced. Callouts are left. */
export function replaceSecrets(text: string, rewrite: (secret: string) => string): string {
  const openings = new RegExp(OPENING)
  let [result, done] = ['', 0]
  for (let found; (found = openings.exec(text));) {
    const end = endOf(text, found)
    // A secret may open inside an ordinary tag.
    openings.lastIndex = end ?? found.index + 1
    if (end === undefined) continue
    result += text.slice(done, found.index) + rewrite(text.slice(found.index, end))
    done = end
  }
  return result + text.slice(done)
}
