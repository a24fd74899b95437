/** Plain CommonMark, with front matter, folded callouts and heading links for Obsidian. */
import { runsOf } from '@main/campaign/chronicle/runs'
import { withNames } from '@shared/journal'
import type { Fold, JournalEntry, Line, Passage, RecapLine } from '@shared/journal'
import { escapeMarkdown as escaped } from '@shared/markdown/escape'
import { folded, listed } from '@shared/words'
import { editionName } from './edition'
import type { Chapter, Edition } from './edition'
import { noteMarkdown } from './note-markdown'

/** Emphasis closes only after a letter, so a name that ends otherwise is left plain. */
const CAN_BE_BOLD = /^[\p{L}\p{N}](.*[\p{L}\p{N}])?$/u

const words = (entry: JournalEntry): string =>
  withNames(entry)
    .map(({ text, names }) => {
      const piece = text.replace(/\S(.*\S)?/s, escaped).replace(/\s+/g, ' ')
      return names && CAN_BE_BOLD.test(text) ? `**${piece}**` : piece
    })
    .join('')

const marksOf = ({ isStarred, audience, isCorrected }: JournalEntry): string[] => [
  ...(isStarred ? ['★'] : []),
  ...(audience === 'gm' ? ['*(GM only)*'] : []),
  ...(isCorrected ? ['*(corrected later)*'] : []),
]

function item({ entry, moment }: Line): string {
  const when = moment ? [`*${escaped(moment)}* ·`] : []
  const line = ['-', ...when, ...marksOf(entry), words(entry)].join(' ')
  return entry.detail ? `${line}\n  - ${escaped(entry.detail)}` : line
}

const isItem = (passage: Passage): boolean =>
  passage.kind === 'line' && passage.entry.kind !== 'scene'

/** Few readers can fold a callout, so several quiet days are only their summary. */
function fold({ summary, lines }: Fold): string {
  if (lines[0]?.day) return `*${escaped(summary)}*`
  return `> [!example]- ${escaped(summary)}\n${lines.map(item).join('\n').replace(/^/gm, '> ')}`
}

function passage(each: Passage): string {
  if ('summary' in each) return fold(each)
  if (each.kind !== 'line') return `### ${escaped(each.title)}`
  return isItem(each)
    ? item(each)
    : ['####', escaped(each.entry.text), ...marksOf(each.entry)].join(' ')
}

const labelled = ({ label, text }: RecapLine): string => `- **${label}:** ${escaped(text)}`

function recap({ recap: { lines, highlights, standing }, session }: Chapter): string[] {
  const present = session?.present.length
    ? [{ label: 'At the table', text: listed(session.present) }]
    : []
  const rows = standing.map(({ label, text }) => `| ${escaped(label)} | ${escaped(text)} |`)
  return [
    [
      ...[...present, ...lines].map(labelled),
      ...highlights.map((text) => `- ★ ${escaped(text)}`),
    ].join('\n'),
    ...(rows.length > 0 ? [['| Who | How they stand |', '| --- | --- |', ...rows].join('\n')] : []),
  ]
}

const chapter = (each: Chapter): string[] => [
  `## ${escaped(each.heading)}`,
  ...recap(each),
  ...runsOf(each.story(), (one) => isItem(one) || one).map((run) => run.map(passage).join('\n')),
]

function notes(edition: Edition): string[] {
  const titles = new Map(edition.notes.map(({ title }) => [folded(title), title]))
  const sections = edition.notes.flatMap((note) => [
    `### ${escaped(note.title)}`,
    note.audience === 'gm' ? '*(GM only)*' : '',
    noteMarkdown(note.body, titles, edition.picture),
  ])
  return sections.length > 0 ? ['## Notes', ...sections] : []
}

export function markdownOf(edition: Edition): string {
  const { campaign, ruleset, scope, chapters } = edition
  const properties = Object.entries({
    campaign,
    ruleset,
    covers: scope,
    edition: editionName(edition),
  })
  // A JSON string is a YAML string, and this way holds no tag for a reader that shows it as text.
  const quoted = (text: string): string => JSON.stringify(text).replaceAll('<', '\\u003c')
  const blocks = [
    ['---', ...properties.map(([key, value]) => `${key}: ${quoted(value)}`), '---'].join('\n'),
    `# ${escaped(campaign)}`,
    ...(chapters.length > 0 ? chapters.flatMap(chapter) : ['Nothing has been logged.']),
    ...notes(edition),
  ]
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}
