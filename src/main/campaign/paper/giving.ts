/** Giving a handout from the command bar. */
import type { TableAction } from '@main/rules/core/action'
import { pick } from '@main/rules/core/ask'
import type { Phrase } from '@main/rules/core/phrase'
import { refuse } from '@shared/refusal'
import { folded, listed } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { giveHandout, handouts } from './handouts'

const MOST_NAMED = 3

export const giveAction: TableAction<CampaignTable> = {
  id: 'give-handout',
  label: 'Give a handout',
  *run(table) {
    const handout = yield* pick({
      key: 'handout',
      label: 'Handout',
      from: table.records.all(handouts),
      option: ({ id, title }) => ({ value: id, label: title }),
      none: 'There are no handouts yet.',
    })
    giveHandout(table, handout)
  },
}

export const givePhrase: Phrase<CampaignTable> = {
  example: 'handout letter',
  meaning: 'Note that the players were given the handout with those words in its title.',
  read([first = '', ...words], { records }) {
    if (folded(first) !== 'handout') return
    if (words.length === 0) return { summary: giveAction.label, call: { id: giveAction.id } }

    const sought = words.join(' ')
    const found = records
      .all(handouts)
      .filter(({ title }) => folded(title).includes(folded(sought)))
    const exact = found.find(({ title }) => folded(title) === folded(sought))
    if (!exact && found.length > 1) {
      const titles = found.slice(0, MOST_NAMED).map(({ title }) => `“${title}”`)
      refuse(`That could be ${listed(titles, 'or')}.`)
    }
    const { id, title } = exact ?? found[0] ?? refuse(`No handout has “${sought}” in its title.`)
    return {
      summary: `Give the players “${title}”`,
      call: { id: giveAction.id, answers: { handout: id } },
      instant: true,
    }
  },
}
