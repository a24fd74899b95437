import { conditionPhrase } from '@main/rules/core/conditions/phrases'
import { derivedText } from '@main/rules/core/content'
import type { ContentKind, Entry } from '@main/rules/core/content'
import type { ItemEntry } from '@main/rules/core/item'
import { contentKinds } from '@main/rules/core/ruleset'
import type { contentRequests, EntryRow } from '@shared/contract/content'
import { Refusal, refuse } from '@shared/refusal'
import type { CampaignTable } from '../core/campaign-table'
import { command, view } from '../core/feature'
import type { Feature } from '../core/feature'
import { formView, setTyped, withTyped } from './editing'
import { contentKindNamed, createEntry, entryWithId, originOf, unlistedItems } from './entries'
import { followEntries } from './following'

function rowOf(table: CampaignTable, of: ContentKind, entry: Entry & Partial<ItemEntry>): EntryRow {
  const { name, icon = of.icon, group = '', notes } = entry
  return {
    id: (table.content(of).original(name) ?? entry).id,
    detail: derivedText(of.derived(entry)) || notes.slice(0, 200),
    name,
    icon,
    group,
    origin: originOf(table, of, entry),
  }
}

export const contentFeature: Feature<typeof contentRequests> = {
  kinds: contentKinds,
  phrases: [conditionPhrase],
  followUp: followEntries,
  handlers: {
    'content.kinds': view(({ ruleset }) =>
      contentKinds(ruleset).map(({ kind, noun, heading, icon }) => ({ kind, noun, heading, icon })),
    ),
    'content.list': view((table, { kind }) => {
      const of = contentKindNamed(table, kind)
      const unlisted = kind === table.ruleset.gear.items.kind ? unlistedItems(table) : []
      const rows = [...unlisted, ...table.content(of).all].map((entry) => rowOf(table, of, entry))
      return rows.sort((a, b) => Number(a.origin === 'book') - Number(b.origin === 'book'))
    }),
    'content.form': view((table, { subject }) => formView(table, subject)),
    'content.preview': view((table, typed) => {
      try {
        const { edited, changed } = withTyped(table, typed)
        return edited.of.derived(changed)
      } catch (error) {
        if (error instanceof Refusal) return null
        throw error
      }
    }),
    'content.set': command('Edit an entry', setTyped),
    'content.create': command('Add an entry', (table, { kind, name, from }) => {
      const of = contentKindNamed(table, kind)
      const entry = createEntry(table, of, name, from ? entryWithId(table, of, from) : undefined)
      table.label = `Add ${entry.name}`
      return entry.id
    }),
    'content.remove': command('Remove an entry', (table, { kind, id }) => {
      const of = contentKindNamed(table, kind)
      const entry = entryWithId(table, of, id)
      if (!table.records.find(of, entry.id)) refuse(`The campaign has no ${entry.name} of its own.`)
      table.label = `${originOf(table, of, entry) === 'changed' ? 'Reset' : 'Remove'} ${entry.name}`
      table.records.remove(of, entry.id)
    }),
  },
}
