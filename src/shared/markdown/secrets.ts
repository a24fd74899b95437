/**
 * A passage is secret between `%%` and `%%`, in an HTML comment, or in a `> [!secret]` callout.
 * One that is never closed runs to the end, so that a slip hides too much and not too little.
 */
const FENCED = /%%([^]*?)(?:%%|$)|<!--([^]*?)(?:-->|$)/g

export const CALLOUT_MARK = /\[!(?:secret|gm|dm|spoiler)\][+-]?[ \t]*/i

const OPENS_CALLOUT = new RegExp(`>[ \\t]*${CALLOUT_MARK.source}`, 'i')

/** Stands where a secret was, until the lines that held nothing else have been dropped. */
const GAP = '\0'

const withPlainLines = (source: string): string =>
  source.replace(/\r\n?/g, '\n').replaceAll(GAP, '')

/** What the players may read. Everything made for them starts from this, never from the source. */
export function withoutSecrets(source: string): string {
  let inCallout = false
  return withPlainLines(source)
    .replace(FENCED, GAP)
    .split('\n')
    .flatMap((line) => {
      const rest = line.replaceAll(` ${GAP} `, ' ').replaceAll(GAP, '')
      if (line.includes(GAP) && rest.trim() === '') return []
      inCallout = OPENS_CALLOUT.test(rest) || (inCallout && /[^ \t]/.test(rest))
      return inCallout ? [] : rest
    })
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .replace(/^\n+/, '')
    .trimEnd()
}

const quoted = (text: string): string => text.replace(/^/gm, '> ')

/** The GM's text, with each secret either inside one line as `%%…%%`, or made a callout. */
export const withSecretsMarked = (source: string): string =>
  withPlainLines(source).replace(FENCED, (_all, between?: string, comment?: string) => {
    const secret = (between ?? comment ?? '').replaceAll('%%', '%')
    return secret.includes('\n') ? `\n\n> [!secret]\n${quoted(secret.trim())}\n\n` : `%%${secret}%%`
  })
