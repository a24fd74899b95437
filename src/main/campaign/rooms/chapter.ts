/** Splits a chapter into rooms at its numbered headings. Numbered lists stay where they are. */

interface ChapterRoom {
  /** Of its heading, counted from 0. */
  line: number
  key: string
  title: string
  text: string
}

export interface Chapter {
  title: string
  /** All that belongs to no room: the introduction, and any appendix. */
  rest: string
  rooms: ChapterRoom[]
}

interface Heading extends Omit<ChapterRoom, 'text'> {
  /** What follows it on the same line. */
  runIn: string
  /** Of a `#` heading. Any other ranks below them all. */
  level: number
  /** Set off by `#`, bold or a word such as "Area", and so no item of a list. */
  isMarked: boolean
}

const UNRANKED = 7
const LONGEST_PLAIN_TITLE = 8
/** A book may leave out a number or two. */
const WIDEST_GAP = 3

const KEYED =
  /^(?<word>(?:area|room|location|chamber|cave|no\.)\s*#?|#)?(?<key>[A-Z]{0,2}-?\d{1,3}(?:[a-zA-Z]|\.\d{1,2})?)(?:\s*(?<mark>\\?[.:)–—-])+\s*|\s+|$)(?<rest>\D.*)?$/i

const levelOf = (line: string): number => /^#{1,6}(?=\s)/.exec(line)?.[0].length ?? UNRANKED

const plain = (words: string): string => words.replace(/[*_]{2,}|^[*_\s]+|[\s*_#.:–—-]+$/g, '')

/** "Cellar. The floor is wet" is a title and the start of its page. */
function titled(words: string): Pick<Heading, 'title' | 'runIn'> {
  const [, bold, after] = /^(?:\*\*|__)(.+?)(?:\*\*|__)[\s.:–—-]*(.*)/.exec(words) ?? []
  if (bold) return { title: plain(bold), runIn: after ?? '' }
  const [, title = '', runIn = ''] =
    /^(.*?)(?:(?:(?<!\b(?:St|Mrs?|Dr))\.|:|\s[–—-])\s+(.*))?$/.exec(words) ?? []
  const isSentence = title.split(/\s+/).length > LONGEST_PLAIN_TITLE
  return isSentence ? { title: '', runIn: words } : { title: plain(title), runIn }
}

function headingOn(text: string, line: number): Heading | undefined {
  const level = levelOf(text)
  const bare = level < UNRANKED ? plain(text.slice(level)) : text.trimEnd()
  const [, bold, afterBold = ''] = /^(?:\*\*|__)(.+?)(?:\*\*|__)[\s.:–—-]*(.*)/.exec(bare) ?? []
  const { word, key, mark, rest = '' } = KEYED.exec(bold ?? bare)?.groups ?? {}
  if (!key) return undefined
  if (level < UNRANKED) return { line, key, level, isMarked: true, title: plain(rest), runIn: '' }
  // Or "2 goblins sleep here" and "Room 4 is beyond" would be rooms.
  if (!mark && (rest ? !(word && /^\p{Lu}/u.test(rest)) : !word)) return undefined
  const words = bold && rest ? { title: plain(rest), runIn: afterBold } : titled(rest || afterBold)
  return { line, key, level, isMarked: Boolean(word ?? (bold && rest)), ...words }
}

const numberOf = ({ key }: Heading): number => Number(/\d+/.exec(key)?.[0])

function headingsIn(lines: string[]): Heading[] {
  let isFenced = false
  return lines.flatMap((text, line) => {
    if (/^\s*(```|~~~)/.test(text)) isFenced = !isFenced
    return (!isFenced && headingOn(text, line)) || []
  })
}

/** Runs of plain numbered lines that count from 1, evenly spaced and with nothing between. */
function listsAmong(headings: Heading[], lines: string[]): Heading[][] {
  const lists: Heading[][] = []
  for (const item of headings.filter(({ isMarked }) => !isMarked)) {
    const list = lists.at(-1) ?? []
    const [last, before] = [list.at(-1), list.at(-2)]
    const goesOn =
      last !== undefined &&
      numberOf(item) === numberOf(last) + 1 &&
      (!before || item.line - last.line <= last.line - before.line) &&
      lines.slice(last.line + 1, item.line).every((text) => /^(\s|$)/.test(text))
    if (goesOn) list.push(item)
    else if (item.key === '1') lists.push([item])
  }
  return lists.filter(({ length }) => length > 1)
}

function roomHeadings(lines: string[]): Heading[] {
  const all = headingsIn(lines)
  const lists = listsAmong(all, lines)
  const listed = new Set(lists.flat())
  const rooms: Heading[] = []
  const others = all.filter((heading) => !listed.has(heading))
  const hasHashes = others.filter(({ level }) => level < UNRANKED).length > 1
  for (const heading of others) {
    const last = rooms.at(-1)
    const step = last ? numberOf(heading) - numberOf(last) : 1
    const follows = step <= WIDEST_GAP && (step > 0 || (step === 0 && heading.key !== last?.key))
    if (follows || heading.level < UNRANKED || (heading.isMarked && !hasHashes)) rooms.push(heading)
  }
  // A key of one line to a room is itself a list, and perhaps the only one.
  const key = lists.at(-1) ?? []
  const [first] = rooms
  const leadsIn = !first || (key[0] && key[0].line < first.line && numberOf(first) > key.length)
  return leadsIn ? [...key, ...rooms] : rooms
}

const joinedUp = (lines: string[]): string => lines.join('\n').replace(/^\s*\n|\s+$/g, '')

/** `skipped` are the lines of headings that the GM says begin no room. */
export function splitChapter(source: string, skipped: number[] = []): Chapter {
  const lines = source.split(/\r\n?|\n/)
  const headings = roomHeadings(lines).filter(({ line }) => !skipped.includes(line))
  const rest = lines.slice(0, headings[0]?.line)
  const opening = rest.find((text) => levelOf(text) < UNRANKED) ?? rest.find((text) => text.trim())
  const title = plain(opening?.replace(/^#+/, '') ?? '')
  const rooms = headings.map(({ line, key, title, runIn, level }, index) => {
    const under = lines.slice(line + 1, headings[index + 1]?.line)
    const end = under.findIndex((text) => levelOf(text) <= (level < UNRANKED ? level : 2))
    if (end >= 0) rest.push('', ...under.splice(end))
    if (/^(=+|-{3,})\s*$/.test(under[0] ?? '')) under.shift()
    return { line, key, title: title || `Room ${key}`, text: joinedUp([runIn, ...under]) }
  })
  const isTitle = title.split(/\s+/).length <= LONGEST_PLAIN_TITLE
  return { title: isTitle ? title : '', rest: joinedUp(rest), rooms }
}

/** A numbered list with nothing under its lines is a table. */
export function readsAsRooms(rooms: ChapterRoom[]): boolean {
  const described = rooms.filter(({ text }) => text)
  return described.length > 1 && described.length >= rooms.length / 2
}
