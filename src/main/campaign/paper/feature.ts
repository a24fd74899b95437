import { z } from 'zod'
import { dayOf } from '@main/rules/core/calendar/calendar'
import type { paperRequests } from '@shared/contract/paper'
import { handoutParts } from '@shared/contract/paper'
import { numberedName } from '../characters/names'
import { sampleFile } from '../core/samples'
import { command, view } from '../core/feature'
import type { Feature } from '../core/feature'
import { giveAction, givePhrase } from './giving'
import { addHandout, giveHandout, handouts } from './handouts'

export const paperFeature: Feature<typeof paperRequests> = {
  kinds: () => [handouts],
  actions: [giveAction],
  phrases: [givePhrase],
  addSample(table) {
    const samples = sampleFile(table.ruleset, 'handouts', z.array(handoutParts)) ?? []
    for (const parts of samples) addHandout(table, parts)
  },
  handlers: {
    'handouts.view': view((table) =>
      table.records.all(handouts).map(({ givenAt, ...handout }) => ({
        ...handout,
        givenOn: givenAt === null ? null : table.calendar.label(dayOf(givenAt)),
      })),
    ),
    'handout.create': command('Add a handout', (table, parts) => addHandout(table, parts).id),
    'handout.copy': command('Duplicate a handout', (table, { id }) => {
      const original = table.records.get(handouts, id)
      const titles = table.records.all(handouts).map(({ title }) => title)
      const title = numberedName(original.title, titles, true)
      return addHandout(table, { ...original, title }).id
    }),
    'handout.edit': command('Edit a handout', (table, { id, ...parts }) => {
      const { title } = Object.assign(table.records.get(handouts, id), parts)
      table.label = `Edit “${title}”`
    }),
    'handout.give': command('Give a handout', (table, { id }) =>
      giveHandout(table, table.records.get(handouts, id)),
    ),
    'handout.remove': command('Delete a handout', (table, { id }) => {
      table.label = `Delete “${table.records.get(handouts, id).title}”`
      table.records.remove(handouts, id)
    }),
  },
}
