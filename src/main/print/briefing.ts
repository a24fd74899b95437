import { briefingOf } from '@main/campaign/chronicle/briefing'
import type { Printable } from './printable'

export const briefing: Printable = {
  choices: () => [{ id: 'next', label: 'The next session', group: 'Journal', isUsual: true }],

  compose(table, { audience }) {
    const page = briefingOf(table, audience)
    return { title: page.heading, matter: { kind: 'briefing', ...page } }
  },
}
