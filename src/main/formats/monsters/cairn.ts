/** Cairn's monsters: a name, a line such as "4 HP, 8 STR, 12 DEX, 8 WIL, dagger (d6)", and notes. */
import { oneLine } from './monster'
import type { Found, Monster } from './monster'

const STAT = /(?<![\p{L}\d(])(\d+) ?(HP|Armou?r|STR|DEX|WIL)\b(?![^()]*\))/giu
const STAT_LINE = /^(?:(?<name>[^:,\d]{1,60}?)(?::| [–—-]) )?(?<stats>\d+ ?HP\b.*)$/i

const plain = (line: string): string =>
  oneLine(line.replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1').replace(/\*+|\b_+|_+\b/g, ''))

const statsIn = (line: string): Partial<Record<string, string>> | undefined =>
  line.length < 1000 && /\d ?(STR|DEX|WIL)\b/i.test(line)
    ? STAT_LINE.exec(plain(line).replace(/^- /, ''))?.groups
    : undefined

function monsterOf(name: string, stats: string, below: string[]): Monster {
  const numbers = [...stats.matchAll(STAT)].map(([, value, key = '']) => [
    /^a/i.test(key) ? 'Armor' : key.toUpperCase(),
    value,
  ])
  const parts = stats
    .replace(STAT, '')
    .split(/[,;](?![^()]*\))/)
    .map((part) => part.replace(/^[ .]+|[ .]+$/g, ''))
    .filter(Boolean)
  const {
    attacks = [],
    detachment,
    other = [],
  } = Object.groupBy(parts, (part) =>
    /^detachment$/i.test(part) ? 'detachment' : /\(.*\d.*\)/.test(part) ? 'attacks' : 'other',
  )
  // A line that is no bullet carries on the one before, as in text from a PDF.
  const paragraphs = below
    .join('\n')
    .split(/\n\s*\n|(?:^|\n)\s*[-*•] /)
    .map(plain)
    .filter(Boolean)
  const { traits = [], notes = [] } = Object.groupBy(paragraphs, (each) =>
    /^[^.:]{1,40}: /.test(each) ? 'traits' : 'notes',
  )
  return {
    Name: name,
    ...Object.fromEntries(numbers.toReversed()),
    Detachment: detachment && 'yes',
    Attacks: attacks.join('\n'),
    Traits: traits.join('\n'),
    Notes: [...other, ...notes].map((note) => `- ${note}`).join('\n'),
  }
}

export function inStatLines(text: string, fileName: string): Found {
  // A PDF may break the line after any comma.
  const lines = text
    .replace(/^(\W{0,2}\d+ ?HP\b(?:.*(?:,|\bor) *\n(?!\n)){1,3})/gim, (all) =>
      all.replaceAll('\n', ' '),
    )
    .split('\n')
  const starts = lines.flatMap((line, at) => {
    const { name, stats } = statsIn(line) ?? {}
    if (!stats) return []
    let above = at - 1
    while (lines[above]?.trim() === '') above--
    const heading = plain(lines[above] ?? '').replace(/^#+ |:$/g, '')
    const isNamed = !name && heading !== '' && heading.length <= 60 && !/^- |[.!?]$/.test(heading)
    return { at, from: isNamed ? above : at, name: name ?? (isNamed ? heading : fileName), stats }
  })
  let rest = lines.slice(0, starts[0]?.from).join('\n')
  const monsters = starts.map(({ at, name, stats }, place) => {
    const below = lines.slice(at + 1, starts[place + 1]?.from)
    const end = below.findIndex((line) => line.startsWith('#'))
    if (end >= 0) rest += `\n${below.splice(end).join('\n')}`
    return monsterOf(name, stats, below)
  })
  return { monsters, warnings: [], rest }
}
