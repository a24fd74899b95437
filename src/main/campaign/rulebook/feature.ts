import { accepted, worded } from '@main/rules/core/field-values'
import type { HouseRule } from '@main/rules/core/house-rules'
import type { Ruleset } from '@main/rules/core/ruleset'
import type { rulebookRequests } from '@shared/contract/rulebook'
import { ref } from '@shared/ref'
import { refuse } from '@shared/refusal'
import { clock, houseRules, title } from '../core/records'
import { gameFile } from '../core/game'
import { command, view } from '../core/feature'
import type { Feature } from '../core/feature'
import { notes } from '../pages/notes'

const houseRulesOf = (ruleset: Ruleset): HouseRule[] => [
  ...ruleset.houseRules,
  ...ruleset.travel.houseRules,
]

export const rulebookFeature: Feature<typeof rulebookRequests> = {
  kinds: ({ isFile }) => [title, clock, houseRules, ...(isFile ? [gameFile] : [])],
  handlers: {
    'campaign.name': view(({ records }) => records.the(title).name),
    'campaign.firstPage': view(({ records, store }) => {
      const id = records.the(title).isSample && store.records.oldestId(notes.kind)
      return id && records.find(notes, id) ? ref(notes.kind, id) : null
    }),
    'campaign.rename': command('Rename the campaign', ({ records }, { name }) => {
      records.the(title).name = name
    }),
    'rules.reference': view((table) => table.ruleset.views.reference(table)),
    'rules.house': view((table) => ({
      fields: houseRulesOf(table.ruleset).map((rule) => ({
        ...rule,
        value: table.houseRule(rule),
      })),
      workshop: table.ruleset.views.workshop?.(table) ?? [],
    })),
    'rules.set': command('Change a house rule', (table, { key, value }) => {
      const rule = houseRulesOf(table.ruleset).find((each) => each.key === key)
      if (!rule) refuse(`${table.ruleset.name} has no house rule called “${key}”.`)
      const chosen = accepted(rule, value)
      if (chosen === table.houseRule(rule)) return
      table.records.the(houseRules)[key] = chosen
      table.log({
        kind: 'ruling',
        audience: 'everyone',
        text: `House rule: ${rule.label}, ${worded(rule, chosen)}.`,
      })
    }),
  },
}
