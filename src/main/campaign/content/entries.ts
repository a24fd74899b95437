/** Finding, adding and changing entries. A built-in that is changed gets a copy in the campaign. */
import { gist } from '@main/rules/core/content'
import type { ContentKind, Entry } from '@main/rules/core/content'
import { realName, unmasked } from '@main/rules/core/item'
import type { Belongings, ItemEntry } from '@main/rules/core/item'
import { contentKinds } from '@main/rules/core/ruleset'
import { define } from '@main/rules/core/table'
import { ROLES } from '@shared/characters'
import type { Origin } from '@shared/contract/content'
import { refuse } from '@shared/refusal'
import type { CampaignTable } from '../core/campaign-table'

export const contentKindNamed = ({ ruleset }: CampaignTable, kind: string): ContentKind =>
  contentKinds(ruleset).find((of) => of.kind === kind) ?? refuse(`${ruleset.name} has no ${kind}s.`)

export const everyHolder = (table: CampaignTable): Belongings[] => [
  ...table.characters(...ROLES).map(({ sheet }) => sheet),
  ...table.records.all(table.ruleset.gear.hoards),
]

const CARRIED = 'carried:'

/** Things that are known only by name, as the entries that they would have. */
export function unlistedItems(table: CampaignTable): ItemEntry[] {
  const { items } = table.ruleset.gear
  const found = new Map<string, ItemEntry>()
  for (const stack of everyHolder(table).flatMap(({ gear }) => gear)) {
    const name = realName(stack)
    if (table.content(items).called(name) || found.has(gist(name))) continue
    found.set(gist(name), items.schema.parse({ ...unmasked(stack), id: CARRIED + name }))
  }
  return [...found.values()]
}

/** The items that the book does not have, or that the GM has changed. */
export const ownItems = (table: CampaignTable): ItemEntry[] => [
  ...table.content(table.ruleset.gear.items).own,
  ...unlistedItems(table),
]

export function originOf(table: CampaignTable, of: ContentKind, entry: Entry): Origin {
  const original = table.content(of).original(entry.name)
  if (original) return original === entry ? 'book' : 'changed'
  return entry.id.startsWith(CARRIED) ? 'carried' : 'own'
}

/** The id of a built-in leads to the campaign's copy, if there is one. */
export function findEntry<Of extends Entry>(
  table: CampaignTable,
  of: ContentKind<Of>,
  id: string,
): Of | undefined {
  const [, name] = /^(?:built-in|carried):(.*)$/s.exec(id) ?? []
  if (name === undefined) return table.records.find(of, id)
  const unlisted = (): Entry[] => (id.startsWith(CARRIED) ? unlistedItems(table) : [])
  return (
    table.content(of).called(name) ??
    (unlisted().find((entry) => entry.id === id) as Of | undefined)
  )
}

export const entryWithId = <Of extends Entry>(
  table: CampaignTable,
  of: ContentKind<Of>,
  id: string,
): Of => findEntry(table, of, id) ?? refuse(`That ${of.noun} is no longer here.`)

/** The campaign's own record of an entry, which is made if there is none. */
export const editable = <Of extends Entry>(
  table: CampaignTable,
  of: ContentKind<Of>,
  entry: Of,
): Of => table.records.find(of, entry.id) ?? define(table, of, structuredClone(entry))

export function mustBeFree(table: CampaignTable, of: ContentKind, name: string, own?: Entry): void {
  const namesake = table.content(of).called(name)
  if (namesake && namesake !== own) refuse(`“${namesake.name}” is among the ${of.heading} already.`)
}

export function createEntry(
  table: CampaignTable,
  of: ContentKind,
  typed: string,
  from?: Entry,
): Entry {
  const stem = from ? `${from.name} of my own` : `New ${of.noun}`
  let name = typed.replace(/\s+/g, ' ').trim()
  for (let copy = 1; name === ''; copy++) {
    const tried = copy === 1 ? stem : `${stem} ${copy}`
    if (!table.content(of).called(tried)) name = tried
  }
  mustBeFree(table, of, name)
  const { data, error } = of.schema.safeParse({ ...from, name, aliases: [], plural: undefined })
  return define(table, of, data ?? refuse(`Name: ${error.issues[0]?.message}.`))
}
