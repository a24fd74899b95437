/** Text with its secret passages taken out for the players, or marked for the GM. */
import { CALLOUT_MARK, replaceSecrets } from './secret-marks'

const OPENS_CALLOUT = new RegExp(`>[ \\t]*${CALLOUT_MARK.source}`, 'i')

/** Most texts are a name or a short line, with nothing that could open a secret. */
export const mayHoldSecrets = (text: string): boolean => /%%|<|\[!|\{\{|```|~~~/.test(text)

/** Stands where a secret was, until the lines that held nothing else have been dropped. */
const GAP = '\0'

const withPlainLines = (source: string): string =>
  source.replace(/\r\n?/g, '\n').replaceAll(GAP, '')

/** What the players may read. Everything made for them starts from this, never from the source. */
export function withoutSecrets(source: string): string {
  let inCallout = false
  return replaceSecrets(withPlainLines(source), () => GAP)
    .split('\n')
    .flatMap((line) => {
      const rest = line.replaceAll(` ${GAP} `, ' ').replaceAll(GAP, '')
      if (line.includes(GAP) && rest.trim() === '') return []
      if (inCallout && /[^ \t]/.test(rest)) return []
      const opening = rest.search(OPENS_CALLOUT)
      inCallout = opening >= 0
      if (!inCallout) return rest
      // In a name or a title, a callout can only open in mid-line.
      const before = rest.slice(0, opening).trimEnd()
      return /\p{L}/u.test(before) ? before : []
    })
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .replace(/^\n+/, '')
    .trimEnd()
}

const quoted = (text: string): string => text.replace(/^/gm, '> ')

/** A secret callout that does not start a paragraph is made to, so that it shows as one. */
const withCalloutsApart = (text: string): string =>
  text
    .split('\n')
    .map((line, at, lines) => {
      const opening = line.search(OPENS_CALLOUT)
      if (opening < 0 || (opening === 0 && !lines[at - 1]?.trim())) return line
      const before = line.slice(0, opening)
      return `${/\p{L}/u.test(before) ? `${before}\n` : ''}\n${line.slice(opening)}`
    })
    .join('\n')

/** The GM's text, with each secret either inside one line as `%%…%%`, or made a callout. */
export const withSecretsMarked = (source: string): string =>
  replaceSecrets(withCalloutsApart(withPlainLines(source)), (whole) => {
    const [, between, comment] = /^%%([^]*?)(?:%%)?$|^<!--([^]*?)(?:-->)?$/.exec(whole) ?? []
    const [, brewed] = /^\{\{\S+ ([^\n]*)\}\}$/.exec(whole) ?? []
    const secret = (between ?? comment ?? brewed)?.replaceAll('%%', '%')
    // The parser knows the other marks.
    if (secret === undefined) return whole
    return secret.includes('\n') ? `\n\n> [!secret]\n${quoted(secret.trim())}\n\n` : `%%${secret}%%`
  })
