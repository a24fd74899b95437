import { listed } from '@shared/words'

const MOST_NAMED = 8

export const withPlainLineEnds = (text: string): string => text.replace(/\r+\n|\r/g, '\n')

// eslint-disable-next-line no-control-regex -- They are what it is there to find.
const UNSEEN = /\x1b\[[\d;]*m|[\0-\x08\x0b-\x1f\x7f\u200b\ufeff\ufffe\uffff]/g

/** The one form that a file's text takes, whichever program wrote it. */
export const cleaned = (text: string): string =>
  /^[!-~]*$/.test(text)
    ? text
    : withPlainLineEnds(text)
        .replace(UNSEEN, '')
        .replace(/[\u00a0\u202f]/g, ' ')
        .toWellFormed()
        .normalize('NFC')
        .trim()

/** Without the code fence that comes along when data is copied from a chat or a README. */
export function unfenced(text: string): string {
  const [opening] = /^\s*```\w*\n/.exec(text) ?? []
  const closing = text.lastIndexOf('\n```')
  if (!opening || closing < opening.length || text.slice(closing + 4).trim()) return text
  return `\n${text.slice(opening.length, closing)}`
}

/** A user's words, short enough for a message. */
export const quoted = (text: string): string =>
  `“${text.length > 60 ? `${text.slice(0, 57).toWellFormed()}…` : text}”`.replace(/\s+/g, ' ')

/** The first few names, and how many more there are. */
export function some(names: string[]): string {
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : []
  return listed([...names.slice(0, MOST_NAMED).map(quoted), ...more])
}
