/** Every way that Markdown points at another file, rewritten in one pass. Code is left alone. */

export interface Pointer {
  /** A wiki link names a file anywhere in the folder. Any other gives the way to it. */
  form: 'wiki' | 'markdown' | 'html'
  /** It shows the picture or the note in place. */
  embeds: boolean
  target: string
  /** From its `#`, or empty. */
  anchor: string
  words: string
}

/** Where a pointer should lead instead: a stored picture's address, or a note's title. */
export type Destination = { picture: string } | { title: string }

const POINTERS = new RegExp(
  [
    /`[^`\n]{1,500}`/,
    /(?<bang>!?)\[\[(?<name>[^[\]|\n]{1,1000}?)(?:\\?\|(?<shown>[^[\]\n]{0,500}))?\]\]/,
    /(?<mark>!?)\[(?<words>[^[\]\n]{0,500})\](?:\((?<address>(?:[^()\n]|\([^()\n]*\))+)\)|\[(?<label>[^[\]\n]{0,200})\])/,
    /<img\s[^<>]{0,500}?src=["'](?<source>[^"'<>]+)["'][^<>]*>/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
)

const FENCE = /^[ \t>]*(`{3,}(?!.*`)|~{3,})\s*(.*)/

function bare(address: string): string {
  const path = address
    .trim()
    .replace(/\s["'].*["']$/, '')
    .replace(/^<|>$/g, '')
  try {
    return decodeURIComponent(path)
  } catch {
    return path
  }
}

/** Only in a table must a bar be escaped. */
function written(whole: string, pointer: Pointer, to: Destination, bar: string): string {
  const { form, embeds, target, anchor, words } = pointer
  if ('picture' in to) {
    return form === 'html'
      ? whole.replace(/(?<=\ssrc=["'])[^"']+/, to.picture)
      : `![${words.replace(/\\?\|/g, bar)}](${to.picture})`
  }
  const shown = words.replace(/\\?\|/g, ' ') || (form === 'wiki' && !anchor ? target : '')
  const isShown = shown !== '' && shown !== to.title && !embeds
  return `${embeds ? '!' : ''}[[${to.title}${anchor.replace(/[[\]|]/g, '')}${isShown ? bar + shown : ''}]]`
}

/** `follow` gives undefined to leave a pointer as it is. */
export function rewritePointers(
  body: string,
  follow: (pointer: Pointer) => Destination | undefined,
): string {
  const definitions = new Map(
    [...body.matchAll(/^ {0,3}\[([^[\]\n^]+)\]: +(.+)$/gm)].map(([, label = '', address]) => [
      label.toLowerCase(),
      address,
    ]),
  )

  const rewritten = (line: string): string =>
    line.replace(POINTERS, (whole, ...rest) => {
      const groups = rest.at(-1) as Partial<Record<string, string>>
      const { bang, name, shown, mark, words = shown ?? '', address, label, source } = groups
      const defined =
        label === undefined ? undefined : definitions.get((label || words).toLowerCase())
      const given = source ?? address ?? defined
      const path = name ?? (given && bare(given))
      if (path === undefined) return whole
      const [target = ''] = path.split('#')
      const pointer: Pointer = {
        form: name ? 'wiki' : source ? 'html' : 'markdown',
        embeds: Boolean(bang || mark || source),
        target: target.trim(),
        anchor: path.slice(target.length),
        words,
      }
      const to = follow(pointer)
      const isInTable = /^[\s>]*\|/.test(line) || whole.includes('\\|')
      return to ? written(whole, pointer, to, isInTable ? '\\|' : '|') : whole
    })

  // An `ad-*` fence holds Markdown, and so may hold other fences.
  const fences: { mark: string; isCode: boolean }[] = []
  return body
    .split('\n')
    .map((line) => {
      const [, mark, info = ''] = FENCE.exec(line) ?? []
      const open = fences.at(-1)
      if (open && mark?.startsWith(open.mark) && info === '') fences.pop()
      else if (mark && !open?.isCode) fences.push({ mark, isCode: !info.startsWith('ad-') })
      return mark || open?.isCode ? line : rewritten(line)
    })
    .join('\n')
}
