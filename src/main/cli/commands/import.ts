import { refuse } from '@shared/refusal'
import { withCampaign } from './command'
import type { Command } from './command'

export const importCommand: Command = {
  usage: 'FILE INPUT… [--as party|bestiary]',
  summary: 'Imports creatures, random tables, calendars, notes, maps or an archive, all or none.',
  example: 'road.bothy troupe.csv --as party',
  operands: [2, Infinity],
  options: { as: { takes: 'PLACE', meaning: 'Where creatures go: party or bestiary.' } },
  async run({ operands: [file = '', ...paths], option, print }) {
    const as = option('as')
    if (as !== undefined && as !== 'party' && as !== 'bestiary')
      refuse(`--as takes party or bestiary, not “${as}”.`)
    const { importUnattended } = await import('@main/exchange/import/unattended')
    const reports = await withCampaign(file, 'write', (campaign) =>
      importUnattended(campaign, { paths }, as),
    )
    reports.forEach((report, index) => {
      const lines = [`${paths[index]}: imported ${report.summary}.`, ...report.warnings]
      print(lines.join('\n  '), report)
    })
  },
}
