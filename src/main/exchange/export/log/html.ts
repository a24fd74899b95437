/** One file that needs nothing else: its styles and pictures are inside it, and it has no script. */
import { withNames } from '@shared/journal'
import type { JournalEntry, Line, Passage, RecapLine } from '@shared/journal'
import { escapeHtml as escaped } from '@shared/markdown/escape'
import { renderMarkdown } from '@shared/markdown/render'
import { folded, listed } from '@shared/words'
import { editionName } from './edition'
import type { Chapter, Edition } from './edition'
import styles from './journal.css?raw'

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
const GM_ONLY = '<span class="mark">GM only</span> '

const marksOf = ({ isStarred, audience, isCorrected }: JournalEntry): string =>
  [
    isStarred ? '<span class="star" role="img" aria-label="Starred">★</span> ' : '',
    audience === 'gm' ? GM_ONLY : '',
    isCorrected ? '<span class="mark">Corrected later</span> ' : '',
  ].join('')

function line({ entry, moment }: Line): string {
  if (entry.kind === 'scene') return `<h4>${marksOf(entry)}${escaped(entry.text)}</h4>`
  const words = withNames(entry)
    .map(({ text, isName }) => (isName ? `<b>${escaped(text)}</b>` : escaped(text)))
    .join('')
  const detail = entry.detail ? ` <small>${escaped(entry.detail)}</small>` : ''
  const text = `${marksOf(entry)}${entry.isCorrected ? `<s>${words}</s>` : words}${detail}`
  return `<div class="line"><i>${escaped(moment)}</i> <p>${text}</p></div>`
}

function passage(each: Passage): string {
  if (each.kind === 'line') return line(each)
  if (each.kind !== 'fight') return `<h3>${escaped(each.title)}</h3>`
  return `<details><summary>${escaped(each.summary)}</summary>${each.lines.map(line).join('\n')}</details>`
}

const terms = (lines: RecapLine[]): string =>
  lines.length > 0
    ? `<dl>${lines.map(({ label, text }) => `<dt>${escaped(label)}</dt> <dd>${escaped(text)}</dd>`).join('\n')}</dl>`
    : ''

function chapter({ heading, session, recap, story }: Chapter, index: number): string {
  const present = session?.present.length
    ? [{ label: 'At the table', text: listed(session.present) }]
    : []
  const highlights = recap.highlights.map((text) => ({ label: '★', text }))
  return `<section id="part-${index + 1}"><h2>${escaped(heading)}</h2>
<div class="recap">${terms([...present, ...recap.lines, ...highlights])}${terms(recap.standing)}</div>
${story().map(passage).join('\n')}</section>`
}

function notes({ notes: all, audience, picture }: Edition): string {
  if (all.length === 0) return ''
  const anchors = new Map(all.map(({ title }, index) => [folded(title), `#note-${index + 1}`]))
  const link = (name: string): string | undefined => anchors.get(folded(name))
  const articles = all.map(
    (note, index) => `<article id="note-${index + 1}">
<h3>${escaped(note.title)} ${note.audience === 'gm' ? GM_ONLY : ''}</h3>
<div class="note">${renderMarkdown(note.body, { audience, picture, link })}</div></article>`,
  )
  return `<section id="notes"><h2>Notes</h2>${articles.join('\n')}</section>`
}

function contents({ chapters, notes: all }: Edition): string {
  const links = chapters.flatMap(({ heading, session }, index) =>
    session ? `<li><a href="#part-${index + 1}">${escaped(heading)}</a></li>` : [],
  )
  if (links.length < 2) return ''
  if (all.length > 0) links.push('<li><a href="#notes">Notes</a></li>')
  return `<nav aria-label="Contents"><ul>${links.join('')}</ul></nav>`
}

export function htmlOf(edition: Edition): string {
  const { campaign, ruleset, scope, chapters } = edition
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(`${campaign}: ${scope}`)}</title>
<style>${styles}</style>
</head>
<body>
<main class="journal">
<header><h1>${escaped(campaign)}</h1>
<p>${escaped([scope, ruleset, editionName(edition)].join(' · '))}</p></header>
${contents(edition)}
${chapters.map(chapter).join('\n') || '<p>Nothing has been logged.</p>'}
${notes(edition)}
</main>
</body>
</html>
`
}
