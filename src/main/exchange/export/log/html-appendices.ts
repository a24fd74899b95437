/** What follows the story: maps, people, places, finds, handouts and notes. */
import type { Term } from '@main/campaign/chronicle/glossary'
import { escapeHtml as escaped } from '@shared/markdown/escape'
import { renderMarkdown } from '@shared/markdown/render'
import { STYLE_NAMES } from '@shared/print/handouts'
import type { Ref } from '@shared/ref'
import { capitalised, folded } from '@shared/words'
import type { Edition } from './edition'
import { sketchOf } from './sketch-maps'

export const GM_ONLY = '<span class="mark">GM only</span> '

const MOST_LINES_QUOTED = 5

export interface Backmatter {
  sections: { title: string; html: string }[]
  /** Where in the page a record is told of. Anchors are counted, since ids mean nothing outside. */
  anchorOf(record: Ref): string | undefined
}

function term(
  { name, portrait, description, entries }: Term,
  anchor: string,
  { picture }: Edition,
): string {
  const face = portrait && picture(portrait)
  // The rolls of a fight say little of anyone.
  const [first, ...rest] = entries.filter(({ fightId }, index) => index === 0 || fightId === null)
  const lines = [...(first ? [first] : []), ...rest.slice(1 - MOST_LINES_QUOTED)].map(
    ({ id, date, text, audience }) =>
      `<li><a href="#line-${id}">${escaped(date)}</a> ${audience === 'gm' ? GM_ONLY : ''}${escaped(text)}</li>`,
  )
  return `<article class="term" id="${anchor}">${face ? `<img src="${face}" alt="">` : ''}
<h3>${escaped(name)}</h3>${description ? `<p>${escaped(description)}</p>` : ''}<ul>${lines.join('')}</ul></article>`
}

export function backmatterOf(edition: Edition): Backmatter {
  const { notes, audience, picture } = edition
  const { terms, maps, handouts } = edition.appendices()
  const records = [...terms, ...handouts, ...notes]
  const anchors = new Map(records.map(({ id }, index) => [id, `item-${index + 1}`]))
  const idOf = ({ id }: { id: string }): string => anchors.get(id) ?? ''
  const byTitle = new Map(notes.map((note) => [folded(note.title), `#${idOf(note)}`]))
  const link = (name: string): string | undefined => byTitle.get(folded(name))

  const termsOf = (group: Term['group']): string[] =>
    terms.filter((each) => each.group === group).map((each) => term(each, idOf(each), edition))
  const parts = {
    Maps: maps.map(sketchOf),
    People: termsOf('People'),
    Places: termsOf('Places'),
    Finds: termsOf('Finds'),
    Handouts: handouts.map(
      (each) => `<article class="handout ${each.style}" id="${idOf(each)}">
<h3>${escaped(each.title || capitalised(STYLE_NAMES[each.style]))}</h3>
<div class="note">${renderMarkdown(each.text, { audience, picture })}</div></article>`,
    ),
    Notes: notes.map(
      (note) => `<article id="${idOf(note)}">
<h3>${escaped(note.title)} ${note.audience === 'gm' ? GM_ONLY : ''}</h3>
<div class="note">${renderMarkdown(note.body, { audience, picture, link })}</div></article>`,
    ),
  }
  return {
    sections: Object.entries(parts)
      .filter(([, items]) => items.length > 0)
      .map(([title, items]) => ({ title, html: items.join('\n') })),
    anchorOf: ({ id }) => anchors.get(id),
  }
}
