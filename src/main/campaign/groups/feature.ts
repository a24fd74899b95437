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

/** Whatever two or more of them are offered, or the only one. */
function actionsFor(table: CampaignTable, members: Character[]): ActionGroup[] {
  const alive = members.filter((who) => !isDead(table, who)).map(({ id }) => id)
  const forAll = [harmAction, ...table.ruleset.actions]
    .filter((action) => !needsActor(action) && action.takesGroup)
    .map((action) => ({ ...buttonFor(action), call: { id: action.id, group: alive } }))
    .map((button) => ({ title: 'One roll for all', button }))
  const offered = table.ruleset.actions.filter(needsActor).flatMap((action) => {
    const group = members.filter((who) => offerTo(table, action, who)).map(({ id }) => id)
    const button = { ...buttonFor(action), call: { id: action.id, group } }
    const isShared = group.length > 1 || group.length === members.length
    return isShared ? { title: action.group, button } : []
  })
  const all = alive.length > 0 ? [...forAll, ...offered] : offered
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
