/** Sheets keep copies of an entry's numbers. Whenever the entry changes, they follow. */
import { gist } from '@main/rules/core/content'
import type { ContentKind, Entry } from '@main/rules/core/content'
import type { Character } from '@main/rules/core/character'
import { realName } from '@main/rules/core/item'
import { contentKinds } from '@main/rules/core/ruleset'
import { ROLES } from '@shared/characters'
import type { CampaignTable } from '../core/campaign-table'
import { recordsOf } from '../core/records'
import { everyHolder } from './entries'

type Change = [before: Entry, after: Entry | undefined]

export function follow(table: CampaignTable, of: ContentKind, changes: Change[]): void {
  if (!of.follow || changes.length === 0) return
  const isItem = of.kind === table.ruleset.gear.items.kind
  const holders = isItem ? everyHolder(table) : table.characters(...ROLES).map(({ sheet }) => sheet)
  for (const holder of holders) for (const change of changes) of.follow(holder as never, ...change)
}

/** A new entry stands in for the book's, or gives its numbers to things known only by its name. */
function additions(table: CampaignTable, of: ContentKind): Change[] {
  const added = table.records.addedAndRemoved(of).added.map((id) => table.records.get(of, id))
  const isItem = added.length > 0 && of.kind === table.ruleset.gear.items.kind
  const stacks = isItem ? everyHolder(table).flatMap(({ gear }) => gear) : []
  const held = new Set(stacks.map((stack) => gist(realName(stack))))
  return added.flatMap((entry): Change[] => {
    const { name } = entry
    const before =
      table.content(of).original(name) ?? (held.has(gist(name)) && of.schema.parse({ name }))
    return before ? [[before, entry]] : []
  })
}

function changesFromTheBook(table: CampaignTable, of: ContentKind): Change[] {
  const catalogue = table.content(of)
  return catalogue.own.flatMap((entry): Change[] => {
    const original = catalogue.original(entry.name)
    return original ? [[original, entry]] : []
  })
}

/** The book's creatures carry the book's things, which this campaign may have changed. */
export function asChangedHere(table: CampaignTable, creatures: Character[]): Character[] {
  const { gear, effects } = table.ruleset
  const kinds: ContentKind[] = [gear.items, effects.talents]
  const changes = kinds.flatMap((of) =>
    changesFromTheBook(table, of).map((change) => ({ of, change })),
  )
  if (changes.length === 0) return creatures
  return structuredClone(creatures).map((creature) => {
    for (const { of, change } of changes) of.follow?.(creature.sheet as never, ...change)
    return creature
  })
}

export function followEntries(table: CampaignTable): void {
  const { records, ruleset } = table
  for (const of of contentKinds(ruleset)) {
    const edits = records.edits(of).flatMap(({ was, value }): Change[] => {
      // What could not be read has nothing to be compared with.
      const before = of.schema.safeParse(was).data
      return before
        ? [[before, (value as Entry | undefined) ?? table.content(of).original(before.name)]]
        : []
    })
    follow(table, of, [...edits, ...additions(table, of)])
  }
  const newcomers = records
    .addedAndRemoved(recordsOf(ruleset).characters)
    .added.map((id) => table.character(id))
  if (newcomers.length === 0) return
  asChangedHere(table, newcomers).forEach(({ sheet }, place) =>
    Object.assign(newcomers[place] ?? {}, { sheet }),
  )
}
