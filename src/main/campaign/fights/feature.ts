import { areOpposed } from '@main/rules/core/fight'
import { lootPanels } from '@main/rules/core/items/gear-views'
import type { fightRequests } from '@shared/contract/fights'
import { recordsOf } from '../core/records'
import { view } from '../core/feature'
import type { Feature } from '../core/feature'
import { buttonsAt } from '../core/procedures'
import { endFightAction, fightPhrases, joinOrLeaveAction, startFightAction } from './actions'
import { fightView } from './view'

export const fightFeature: Feature<typeof fightRequests> = {
  kinds: (ruleset) => [recordsOf(ruleset).fight, recordsOf(ruleset).memory],
  actions: [startFightAction, endFightAction, joinOrLeaveAction],
  phrases: fightPhrases,
  handlers: {
    'fight.view': view(fightView),
    'fight.engage': view((table, ids) => {
      const [actor, target] = [table.find(ids.actor), table.find(ids.target)]
      if (!actor || !target || !areOpposed(actor, target)) return null
      return table.ruleset.flow.engage(table, actor, target)
    }),
    'table.view': view((table) => ({
      panels: [...table.ruleset.views.panels(table), ...(table.fight ? [] : lootPanels(table))],
      later: table.fight ? lootPanels(table) : [],
      buttons: buttonsAt(table, 'table'),
    })),
  },
}
