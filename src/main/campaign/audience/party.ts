import { isDown } from '@main/rules/core/incapacity'
import { party } from '@main/rules/core/table'
import type { Member } from '@shared/display/view'
import { partyColours } from '../characters/colours'
import type { CampaignTable } from '../core/campaign-table'
import { asKnown } from './characters'
import { inPublicWords } from './words'

/** Without the working behind any number, or the GM's markers. */
export function publicParty(table: CampaignTable): Member[] {
  const { views } = table.ruleset
  const colours = partyColours(table)
  const members = party(table).filter(({ presence }) => presence !== 'away')
  return members.map((whole) => {
    const who = asKnown(table, whole)
    const { gauges } = views.standing(table, who)
    const { badges, blocks } = views.card(table, who)
    return inPublicWords({
      name: who.name,
      icon: who.icon,
      portrait: who.portrait,
      colour: colours.get(who.id) ?? '',
      isDown: isDown(table, whole),
      gauges: gauges.map(({ label, value, max, fillsUp }) => ({ label, value, max, fillsUp })),
      numbers: blocks
        .flatMap((block) => (block.kind === 'stats' ? block.stats : []))
        .filter(({ label }) => !gauges.some((gauge) => gauge.label === label))
        .map(({ label, text }) => `${label} ${text}`),
      conditions: badges.map(({ text }) => text),
      slots: blocks.flatMap((block) => (block.kind === 'slots' ? block.rows : [])),
    })
  })
}
