/** What a piece of Markdown points at. These need no parser, so they are cheap to import. */

/**
 * `[[Name]]`, `[[Name|other words]]`, `[[Name#heading]]` or, in the same page, `[[#heading]]`.
 * In a table the bar is `\|`. A roll may name a block as `[[Name^block]]`.
 */
const LINK = /!?\[\[(?!\\?[|\]])([^[\]|#\n]*?)(?:#([^[\]|\n]*?)|\^[\w-]+)?(?:\\?\|([^[\]\n]*))?\]\]/

export const PICTURE_ADDRESS = /\/picture\/([0-9a-f]{64})/

const everywhere = (pattern: RegExp): RegExp => new RegExp(pattern, 'g')

const captured = (source: string, pattern: RegExp): string[] => [
  ...new Set([...source.matchAll(everywhere(pattern))].map(([, found = '']) => found.trim())),
]

export const linksIn = (source: string): string[] => captured(source, LINK).filter(Boolean)

/** Their hashes. */
export const picturesIn = (source: string): string[] => captured(source, PICTURE_ADDRESS)

export const pictureAddress = (hash: string): string => `/picture/${hash}`

export const pictureMarkdown = (hash: string, caption = ''): string =>
  `![${caption.replace(/[[\]\\\s]+/g, ' ').trim()}](${pictureAddress(hash)})`

/** `rewrite` gives the Markdown to stand in a link's place, or undefined to leave it. */
export const replaceLinks = (
  source: string,
  rewrite: (name: string, words: string) => string | undefined,
): string =>
  source.replace(
    everywhere(LINK),
    (link, name: string, heading = '', words?: string) =>
      rewrite(name.trim(), (words || name || heading).trim()) ?? link,
  )

export const replacePictures = (source: string, addressOf: (hash: string) => string): string =>
  source.replace(everywhere(PICTURE_ADDRESS), (_address, hash: string) => addressOf(hash))

/** Keeps each link's heading and shown words. */
export const renameLinks = (source: string, renamed: (name: string) => string): string =>
  source.replace(everywhere(LINK), (link, name: string) =>
    name === '' || renamed(name.trim()) === name.trim()
      ? link
      : link.replace(`[[${name}`, () => `[[${renamed(name.trim())}`),
  )
