/** Bytes to text, however they were saved. */
import { analyse } from 'chardet'
import { refuse } from '@shared/refusal'

export interface Decoded {
  /** With `\n` for every line end. */
  text: string
  warnings: string[]
}

const SAMPLE_BYTES = 4096

/** Encodings for scripts in which whole words lie outside ASCII. */
const OTHER_SCRIPTS = /^(shift_jis|euc-|gb18030|big5|koi8-r|windows-125[1356]|iso-8859-[5-8])/i

function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch {
    return undefined
  }
}

/** By its byte-order mark, or else by the zero that stands beside every ASCII letter. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  const sample = bytes.subarray(0, SAMPLE_BYTES)
  const zeros = (parity: number): number =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length
  const [even, odd] = [zeros(0), zeros(1)]
  if (Math.abs(odd - even) < Math.max(1, sample.length / 8)) return undefined
  return odd > even ? 'utf-16le' : 'utf-16be'
}

/** Streaming, since some versions of Node otherwise read it as Latin-1 and lose “ ” – and €. */
const western = (bytes: Uint8Array): string =>
  new TextDecoder('windows-1252').decode(bytes, { stream: true })

/** A detector is easily misled by a few accents, so it is asked only about other scripts. */
function likelyEncodings(raw: string): string[] {
  const words = raw.slice(0, 1 << 20).match(/[\x80-\xff][\x40-\xff]*/g) ?? []
  const foreign = words.filter((word) => /[\x80-\xff]{3}/.test(word))
  if (foreign.length * 3 < words.length || foreign.length === 0) {
    // Where Mac Roman has its accents, Windows-1252 has nothing that belongs inside a word.
    return /[a-z][\x81\x87-\x90\x9d\x9f]|[A-Z][\x87\x8e\x8f][a-z]/.test(raw) ? ['macintosh'] : []
  }
  const names = analyse(Buffer.from(words.join(' '), 'latin1')).map(({ name }) => name)
  return names.filter((name) => OTHER_SCRIPTS.test(name))
}

function legacy(bytes: Uint8Array): Decoded {
  const raw = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1')
  for (const encoding of likelyEncodings(raw)) {
    const text = strictly(encoding, bytes)
    const guess = `It is not UTF-8, so it was read as ${encoding}. If words look wrong, save it as UTF-8.`
    if (text !== undefined) return { text, warnings: [guess] }
  }
  // Line by line, since a file that two programs have added to holds both encodings.
  const text = raw.replace(/^\xef\xbb\xbf/, '').replace(/[\x80-\xff][^\r\n]*/g, (rest) => {
    const line = Buffer.from(rest, 'latin1')
    return strictly('utf-8', line) ?? western(line)
  })
  return { text, warnings: [] }
}

function isBinary(bytes: Uint8Array): boolean {
  const sample = bytes.subarray(0, SAMPLE_BYTES)
  const controls = sample.filter((byte) => byte < 9 || (byte > 13 && byte < 26)).length
  return controls > Math.max(2, sample.length / 50)
}

export const withPlainLineEnds = (text: string): string => text.replace(/\r+\n|\r/g, '\n')

export function decode(bytes: Uint8Array): Decoded {
  const order = utf16Order(bytes)
  if (!order && isBinary(bytes)) refuse('It is not a kind of file that Bothy reads.')
  const unicode = strictly(order ?? 'utf-8', bytes)
  if (order && unicode === undefined) refuse('It is UTF-16 text that is damaged or cut short.')
  const { text, warnings } = unicode === undefined ? legacy(bytes) : { text: unicode, warnings: [] }
  return { text: withPlainLineEnds(text), warnings }
}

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
