/** Every way that Markdown points at another file, rewritten in one pass. Code is left alone. */

export interface Pointer {
  isPicture: boolean
  /** A wiki link names a file anywhere in the folder. Any other gives the way to it. */
  isWiki: boolean
  target: string
  words: string
}

const POINTERS = new RegExp(
  [
    /^ {0,3}(?<fence>```|~~~)[^]*?(?:^ {0,3}\k<fence>|(?![^]))/,
    /`[^`\n]{1,500}`/,
    /(?<embeds>!?)\[\[(?<name>[^[\]|#\n]{1,500}?)(?:#[^[\]|\n]{0,500}?)?(?:\\?\|(?<shown>[^[\]\n]{0,500}))?\]\]/,
    /(?<bang>!?)\[(?<words>[^[\]\n]{0,500})\](?:\((?<address>(?:[^()\n]|\([^()\n]*\))+)\)|\[(?<label>[^[\]\n]{0,200})\])/,
    /<img\s[^<>]{0,500}?src=["'](?<source>[^"'<>]+)["'][^<>]*>/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
)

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

/** `rewrite` gives the Markdown to stand in a pointer's place, or undefined to leave it. */
export function rewritePointers(
  body: string,
  rewrite: (pointer: Pointer) => string | undefined,
): string {
  const definitions = new Map(
    [...body.matchAll(/^ {0,3}\[([^[\]\n]+)\]: +(.+)$/gm)].map(([, label = '', address]) => [
      label.toLowerCase(),
      address,
    ]),
  )
  return body.replace(POINTERS, (whole, ...rest) => {
    const {
      embeds,
      name,
      shown,
      bang,
      words = '',
      address,
      label,
      source,
    } = rest.at(-1) as Partial<Record<string, string>>
    if (name)
      return (
        rewrite({
          isPicture: embeds === '!',
          isWiki: true,
          target: name.trim(),
          words: shown ?? '',
        }) ?? whole
      )
    const target =
      source ??
      address ??
      (label === undefined ? undefined : definitions.get((label || words).toLowerCase()))
    if (target === undefined) return whole
    return rewrite({ isPicture: bang !== '', isWiki: false, target: bare(target), words }) ?? whole
  })
}
