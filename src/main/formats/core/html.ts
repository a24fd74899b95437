import { compile } from 'html-to-text'

const asText = compile({
  wordwrap: false,
  limits: { maxDepth: 64 },
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    ...['img', 'script', 'style'].map((selector) => ({ selector, format: 'skip' })),
    ...['h1', 'h2', 'h3', 'h4'].map((selector) => ({ selector, options: { uppercase: false } })),
  ],
})

/** Other programs keep descriptions as HTML. Only the words are kept. */
export const wordsOf = (html: string): string =>
  (/<[a-z/!]|&#?\w+;/i.test(html) ? asText(html) : html).trim()
