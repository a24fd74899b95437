/** One file that needs nothing else: its styles and pictures are inside it, and it has no script. */
import { withNames } from '@shared/journal'
import type { JournalEntry, Line, Passage, RecapLine } from '@shared/journal'
import { escapeHtml as escaped } from '@shared/markdown/escape'
import { folded, listed } from '@shared/words'
import { editionName } from './edition'
import type { Chapter, Edition } from './edition'
import { backmatterOf, GM_ONLY } from './html-appendices'
import type { Backmatter } from './html-appendices'
import styles from './journal.css?raw'

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"

const marksOf = ({ isStarred, audience, isCorrected }: JournalEntry): string =>
  [
    isStarred ? '<span class="star" role="img" aria-label="Starred">★</span> ' : '',
    audience === 'gm' ? GM_ONLY : '',
    isCorrected ? '<span class="mark">Corrected later</span> ' : '',
  ].join('')

function line({ entry, moment, day }: Line, { anchorOf }: Backmatter): string {
  const id = `line-${entry.id}`
  const words = withNames(entry)
    .map(({ text, names }) => {
      const anchor = names && anchorOf(names)
      const name = anchor ? `<a href="#${anchor}">${escaped(text)}</a>` : escaped(text)
      return names ? `<b>${name}</b>` : name
    })
    .join('')
  if (entry.kind === 'scene') return `<h4 id="${id}">${marksOf(entry)}${words}</h4>`
  const detail = entry.detail ? ` <small>${escaped(entry.detail)}</small>` : ''
  const text = `${marksOf(entry)}${entry.isCorrected ? `<s>${words}</s>` : words}${detail}`
  const heading = day ? `<h4>${escaped(day)}</h4>` : ''
  return `${heading}<div class="line" id="${id}"><i>${escaped(moment)}</i> <p>${text}</p></div>`
}

function passage(each: Passage, back: Backmatter): string {
  if (each.kind === 'line') return line(each, back)
  if ('title' in each) return `<h3>${escaped(each.title)}</h3>`
  const lines = each.lines.map((one) => line(one, back)).join('\n')
  return `<details class="${each.kind}"><summary>${escaped(each.summary)}</summary>${lines}</details>`
}

const terms = (lines: RecapLine[]): string =>
  lines.length > 0
    ? `<dl>${lines.map(({ label, text }) => `<dt>${escaped(label)}</dt> <dd>${escaped(text)}</dd>`).join('\n')}</dl>`
    : ''

function chapter(
  { heading, session, recap, story }: Chapter,
  index: number,
  back: Backmatter,
): string {
  const present = session?.present.length
    ? [{ label: 'At the table', text: listed(session.present) }]
    : []
  const highlights = recap.highlights.map((text) => ({ label: '★', text }))
  return `<section id="part-${index + 1}"><h2>${escaped(heading)}</h2>
<div class="recap">${terms([...present, ...recap.lines, ...highlights])}${terms(recap.standing)}</div>
${story()
  .map((each) => passage(each, back))
  .join('\n')}</section>`
}

const appendix = ({ title, html }: Backmatter['sections'][number]): string =>
  `<section id="${folded(title)}"><h2>${title}</h2>${html}</section>`

function contents({ chapters }: Edition, { sections }: Backmatter): string {
  const links = [
    ...chapters.flatMap(({ heading, session }, index) =>
      session ? `<li><a href="#part-${index + 1}">${escaped(heading)}</a></li>` : [],
    ),
    ...sections.map(({ title }) => `<li><a href="#${folded(title)}">${title}</a></li>`),
  ]
  return links.length < 2 ? '' : `<nav aria-label="Contents"><ul>${links.join('')}</ul></nav>`
}

export function htmlOf(edition: Edition): string {
  const { campaign, ruleset, scope, chapters } = edition
  const back = backmatterOf(edition)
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
${contents(edition, back)}
${chapters.map((each, index) => chapter(each, index, back)).join('\n') || '<p>Nothing has been logged.</p>'}
${back.sections.map(appendix).join('\n')}
</main>
</body>
</html>
`
}
