/** Text copied from a PDF has a break at the end of every printed line. This takes them out. */

/** A line that starts something of its own: a bullet, a numbered heading, a table or a quote. */
const STARTS_AFRESH =
  /^\s*(?:[-*+•▪◦●■] |[#>|]|```|~~~|\d{1,3}[a-z]?[.):] +\p{Lu}|\d+(?:[-–]\d+)? +\p{Lu}|(?:Area|Room) \w{1,4}[.:])/u
const MARKDOWN = /^(?:#{1,6} |>|\||```|~~~)|\[\[|\*\*/m
const ENDS_SENTENCE = /[.!?:…]["”’)]*$/
const BULLET = /^\s*[•▪◦●■]\s*/

/** These keep their hyphen when it falls at the end of a line. */
const COMPOUND =
  /(?:^|\P{L})(?:half|well|self|ill|non|one|two|three|four|five|six|eight|nine|twenty|thirty|\d+)-$/iu

/** A line this share of the column's width, or more, was broken by the margin. */
const FULL = 0.7
/** One that also ends a sentence must be fuller, or it is the last of its paragraph. */
const FULL_AT_A_STOP = 0.9
const COLUMN_LETTERS = { least: 25, most: 140 }

function joined(line: string, next: string, words: Set<string>): string {
  if (line.endsWith('\u00ad')) return line.slice(0, -1) + next
  const [, start] = /([\p{L}\d]+)-$/u.exec(line.slice(-40)) ?? []
  if (!start) return `${line}${/[—–]$/.test(line) ? '' : ' '}${next}`
  const end = /^\p{Ll}*/u.exec(next)?.[0]
  const isCompound =
    !end || COMPOUND.test(line.slice(-10)) || words.has(`${start}-${end}`.toLowerCase())
  return (isCompound ? line : line.slice(0, -1)) + next
}

/** Text that was not broken by a margin, such as Markdown, a list or verse, is left as it is. */
export function mendLines(pasted: string): string {
  const lines = pasted.split(/\r\n?|\n/).map((line) => line.trimEnd())
  const lengths = lines
    .map(({ length }) => length)
    .filter(Boolean)
    .sort((a, b) => a - b)
  const width = lengths[Math.floor(lengths.length * 0.8)] ?? 0
  const isFull = (line: string): boolean =>
    line.length >= width * (ENDS_SENTENCE.test(line) ? FULL_AT_A_STOP : FULL)
  const midSentence = lines.filter(
    (line, at) => isFull(line) && !ENDS_SENTENCE.test(line) && /^\p{Ll}/u.test(lines[at + 1] ?? ''),
  )
  const isColumn = width >= COLUMN_LETTERS.least && width <= COLUMN_LETTERS.most
  if (
    !isColumn ||
    midSentence.length < lengths.length / 8 ||
    MARKDOWN.test(pasted) ||
    pasted.includes('\t')
  )
    return pasted

  const words = new Set(pasted.toLowerCase().match(/(?<!\p{L})\p{L}+-\p{L}+/gu))
  const paragraphs: string[] = []
  for (const [at, line] of lines.entries()) {
    const before = lines[at - 1] ?? ''
    if (line === '') continue
    const goesOn =
      isFull(before) || (before !== '' && !ENDS_SENTENCE.test(before) && /^\p{Ll}/u.test(line))
    if (goesOn && !STARTS_AFRESH.test(line))
      paragraphs.push(joined(paragraphs.pop() ?? '', line.trim(), words))
    else paragraphs.push(line.replace(BULLET, '- '))
  }
  return paragraphs
    .join('\n\n')
    .replace(/^(- .*)\n(?=\n- )/gm, '$1')
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize('NFKC'))
    .replaceAll('\u00ad', '')
}
