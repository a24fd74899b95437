import { withCampaign } from './command'
import type { Command } from './command'

export const findCommand: Command = {
  usage: 'FILE WORDS…',
  summary: 'Searches a campaign, as the command bar does.',
  example: 'road.bothy ferry',
  operands: [2, Infinity],
  run: ({ operands: [file = '', ...words], print }) =>
    withCampaign(file, 'read', (campaign) => {
      const hits = campaign
        .request('journal.search', { query: words.join(' ') })
        .map(({ noun, title }) => ({ kind: noun, title }))
      const lines = hits.map(({ kind, title }) => `${kind}: ${title}`)
      print(lines.join('\n') || 'Nothing has those words.', { hits })
    }),
}
