import type { Character } from '@main/rules/core/character'
import type { peopleRequests } from '@shared/contract/people'
import { personSchema } from '@shared/people'
import type { Person } from '@shared/people'
import { refuse } from '@shared/refusal'
import { everyPerson } from '../characters/named-in'
import { namesOf, numberedName } from '../characters/names'
import type { CampaignTable } from '../core/campaign-table'
import { command, view } from '../core/feature'
import type { Feature } from '../core/feature'
import { linkableTitles } from '../core/links'
import { byTitle } from '../records/rows'
import { given } from '../road/given'
import { addPerson, inventAction, inventPhrase, meetAction } from './invent'
import { giveStatsOf, KINDS_OF_PLACE, putPerson } from './placing'
import { addSample } from './sample'
import { personRows, personView } from './views'

/** A foe who is taken alive becomes one, and keeps their numbers. */
function personWithId(table: CampaignTable, id: string): Character & { person: Person } {
  const who = table.character(id)
  if (!['bystander', 'foe', 'companion'].includes(who.role))
    refuse(`${who.name} is ${who.role === 'template' ? 'a bestiary entry' : 'a player’s'}.`)
  table.label = `Edit ${who.name}`
  return Object.assign(who, { person: who.person ?? personSchema.parse({ hasStats: true }) })
}

export const peopleFeature: Feature<typeof peopleRequests> = {
  actions: [inventAction, meetAction],
  phrases: [inventPhrase],
  addSample,
  handlers: {
    'person.list': view(personRows),
    'person.view': view((table, { id }) => personView(table, id)),
    'person.choices': view((table) => ({
      places: byTitle(linkableTitles(table).filter(({ kind }) => KINDS_OF_PLACE.includes(kind))),
      factions: [...new Set(everyPerson(table).flatMap(({ person }) => person?.faction || []))],
    })),
    'person.create': command('Add a person', (table, { name }) => {
      const free = numberedName(name.trim() || 'Untitled', namesOf(everyPerson(table)), true)
      return Object.assign(addPerson(table, free, {}), { at: null }).id
    }),
    'person.set': command('Edit a person', (table, { id, ...changes }) => {
      const who = personWithId(table, id)
      const { attitude } = changes
      if (who.isMet && attitude && attitude !== who.person.attitude) {
        const text = `${who.name} is now ${attitude}.`
        table.log({ kind: 'note', audience: 'gm', text, who: [who] })
      }
      Object.assign(who.person, given(changes))
    }),
    'person.put': command('Move a person', (table, { id, at }) =>
      putPerson(table, personWithId(table, id), at),
    ),
    'person.giveStats': command('Give a stat block', (table, { id, creature }) => {
      const who = personWithId(table, id)
      if (creature) giveStatsOf(table, who, creature)
      who.person.hasStats = true
    }),
  },
}
