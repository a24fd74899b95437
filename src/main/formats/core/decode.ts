import { isUtf8 } from 'node:buffer'
import iconv from 'iconv-lite'
import { detect } from 'jschardet'
import { refuse } from '@shared/refusal'
import { withPlainLineEnds } from './text'

/** Unicode, and what Excel saves in the West. A few names are too little to tell others apart by. */
const detectEncodings = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'windows-1252']

/** What another alphabet, an old Mac's accents or a mix of encodings come out as. */
const GARBLED = /[¡-ÿ]{3}|[a-z][‡ˆ‰ŠŒŽŸ]|[A-Z][‡Ž][a-z]|Ã[¡-¿]|â€|\ufffd/

/** With `\n` for every line end. Undefined if it is not text at all. */
export function decode(bytes: Uint8Array): string | undefined {
  // Detection is slow, and a vault is thousands of files that need none.
  const isPlain = isUtf8(bytes) && !bytes.some((byte) => byte < 9)
  const encoding = isPlain ? 'utf-8' : detect(bytes, { detectEncodings }).encoding
  if (!encoding) return undefined
  const text = withPlainLineEnds(iconv.decode(bytes, encoding))
  // One stray zero byte is enough to pass for UTF-16.
  if (/16-[bl]e/.test(encoding) && !/[ -~]{3}/.test(text)) return undefined
  const at = isUtf8(bytes) ? -1 : text.search(/1252/.test(encoding) ? GARBLED : /\ufffd/)
  if (at < 0) return text
  const line = text.slice(0, at).split('\n').length
  return refuse(`Line ${line} is in an encoding that Bothy does not read. Save the file as UTF-8.`)
}
