import { needsActor, offerTo } from '@main/rules/core/action'
import type { Character } from '@main/rules/core/character'
import { isDead } from '@main/rules/core/incapacity'
import type { ActionGroup } from '@shared/contract/characters'
import type { groupRequests } from '@shared/contract/groups'
import { likeness } from '../characters/views'
import type { CampaignTable } from '../core/campaign-table'
import { view } from '../core/feature'
import type { Feature } from '../core/feature'
import { buttonFor } from '../core/procedures'
import { harmAction, harmPhrase } from './harm'
import { groupPhrase } from './phrase'

/** Whatever two or more of them are offered. */
function actionsFor(table: CampaignTable, members: Character[]): ActionGroup[] {
  const alive = members.filter((who) => !isDead(table, who)).map(({ id }) => id)
  const harm = { ...buttonFor(harmAction), call: { id: harmAction.id, group: alive } }
  const offered = table.ruleset.actions.filter(needsActor).flatMap((action) => {
    const group = members.filter((who) => offerTo(table, action, who)).map(({ id }) => id)
    const button = { ...buttonFor(action), call: { id: action.id, group } }
    return group.length > 1 ? { title: action.group, button } : []
  })
  const all = alive.length > 0 ? [{ title: 'One roll for all', button: harm }, ...offered] : offered
  return [...Map.groupBy(all, ({ title }) => title)].map(([title, actions]) => ({
    title,
    buttons: actions.map(({ button }) => button),
  }))
}

export const groupFeature: Feature<typeof groupRequests> = {
  actions: [harmAction],
  phrases: [harmPhrase, groupPhrase],
  handlers: {
    'group.actions': view((table, { ids }) => {
      const members = ids
        .flatMap((id) => table.find(id) ?? [])
        .filter(({ role }) => role !== 'template')
      return { members: members.map(likeness), actions: actionsFor(table, members) }
    }),
  },
}
