import { DESTINATIONS } from '@shared/imports'
import { refuse } from '@shared/refusal'
import { listed } from '@shared/words'
import { withCampaign } from './command'
import type { Command } from './command'

const KINDS = listed(DESTINATIONS, 'or')

export const importCommand: Command = {
  usage: 'FILE INPUT… [--as KIND] [--replace]',
  summary:
    'Imports creatures, random tables, calendars, notes, maps, an adventure or an archive, all or none.',
  example: 'road.bothy troupe.csv --as party',
  operands: [2, Infinity],
  options: {
    as: { takes: 'KIND', meaning: `What to take it as: ${KINDS}.` },
    replace: { meaning: 'Replaces whatever has the same name, wherever that came from.' },
  },
  async run({ operands: [file = '', ...paths], option, flag, print }) {
    const asked = option('as')
    const as = DESTINATIONS.find((each) => each === asked)
    if (asked !== undefined && !as) refuse(`--as takes ${KINDS}, not “${asked}”.`)
    const { importUnattended } = await import('@main/exchange/import/unattended')
    const reports = await withCampaign(file, 'write', (campaign) =>
      importUnattended(campaign, { paths }, { as, replaces: flag('replace') }),
    )
    reports.forEach((report, index) => {
      const lines = [`${paths[index]}: imported ${report.summary}.`, ...report.warnings]
      print(lines.join('\n  '), report)
    })
  },
}
