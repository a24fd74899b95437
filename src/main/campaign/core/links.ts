/** `[[Links]]` name records of any kind, and are looked up when they are followed. */
import { slotsAt } from '@main/rules/core/paths'
import type { Identified, Kind } from '@main/rules/core/records'
import { renameLinks } from '@shared/markdown/references'
import { ref, sameRef } from '@shared/ref'
import type { Ref } from '@shared/ref'
import { folded } from '@shared/words'
import type { CampaignTable } from './campaign-table'
import type { Edit, Found } from './draft'
import { readName } from './reads'
import { linkKey, nameKey, namesOf, titleOf } from './record-index'

export const refTo = ({ of, id }: Found): Ref => ref(of.kind, id)

export const builtInsOf = (of: Kind): Found[] =>
  of.builtIn?.().map((value) => ({ of, id: value.id, value })) ?? []

/** One of the campaign's records, or one that comes with the game, which must not be edited. */
export function recordAt(table: CampaignTable, { kind, id }: Ref): Found | undefined {
  const of = table.drafts.registry.kindNamed(kind)
  return table.records.at({ kind, id }) ?? (of && builtInsOf(of).find((each) => each.id === id))
}

const builtInNames = new WeakMap<Kind[], Map<string, Found[]>>()

function builtInsNamed(kinds: Kind[], name: string): Found[] {
  let byName = builtInNames.get(kinds)
  if (!byName) {
    builtInNames.set(kinds, (byName = new Map()))
    for (const found of kinds.flatMap(builtInsOf)) {
      for (const each of namesOf(found.of, found.value).map(folded)) {
        byName.set(each, [...(byName.get(each) ?? []), found])
      }
    }
  }
  return byName.get(folded(name)) ?? []
}

export const rankOf = ({ of, value }: Found): number => of.rankOf?.(value as Identified) ?? 1

/** All that bear a name, the one that a link leads to first. The campaign's own precede built-ins. */
export function namesakes(table: CampaignTable, name: string): Found[] {
  const own = table.records.withKey(nameKey(name))
  const builtIn = builtInsNamed(table.drafts.registry.kinds, name)
  return [...own, ...builtIn].sort((a, b) => rankOf(a) - rankOf(b))
}

export const followLink = (table: CampaignTable, name: string): Found | undefined =>
  namesakes(table, name)[0]

const leadsTo = (table: CampaignTable, name: string, target: Found): boolean => {
  const found = followLink(table, name)
  return found !== undefined && sameRef(refTo(found), refTo(target))
}

/** What to write between the brackets to reach a record. */
function linkName(table: CampaignTable, target: Found): string | undefined {
  const names = namesOf(target.of, target.value)
  return names.find((name) => leadsTo(table, name, target)) ?? names[0]
}

/** Every title that a link could have, without loading the records. */
export function linkableTitles(table: CampaignTable): (Ref & { title: string; noun: string })[] {
  return table.drafts.registry.kinds.flatMap((of) => {
    if (!of.title) return []
    const builtIn = builtInsOf(of).map(({ id, value }) => ({ id, title: titleOf(of, value) ?? '' }))
    const own = table.store.records.titles(of.kind)
    return [...own, ...builtIn].map((each) => ({ ...each, kind: of.kind, noun: of.noun }))
  })
}

const once = (found: Found[]): Found[] => [
  ...new Map(found.map((each) => [readName.record(refTo(each)), each])).values(),
]

/** The records whose prose has a link with any of these names. */
export const linkingBy = (table: CampaignTable, names: string[]): Found[] =>
  once(names.flatMap((name) => table.records.withKey(linkKey(name))))

/** The records that link to one, or hold a reference to it. */
export function backlinks(table: CampaignTable, target: Found): Found[] {
  const names = namesOf(target.of, target.value).filter((name) => leadsTo(table, name, target))
  return once([...linkingBy(table, names), ...table.records.referringTo(refTo(target))])
}

/** The names by which links led to a record before it was renamed or deleted. */
export function namesLost(table: CampaignTable, edit: Edit): string[] {
  const before = { ...edit, value: edit.was }
  const kept = namesOf(edit.of, edit.value).map(folded)
  const isAhead = (other: Found): boolean =>
    rankOf(other) < rankOf(before) ||
    (rankOf(other) === rankOf(before) && other.id < edit.id && !!table.records.at(refTo(other)))
  return namesOf(edit.of, edit.was).filter(
    (name) => !kept.includes(folded(name)) && !namesakes(table, name).some(isAhead),
  )
}

/** A link follows what it names through a change of name. */
export function followRenames(table: CampaignTable, edits: Edit[]): void {
  for (const edit of edits) {
    const lost = edit.value ? namesLost(table, edit) : []
    const linking = linkingBy(table, lost)
    const renamed = linking.length > 0 && linkName(table, edit)
    if (!renamed) continue
    const isLost = (name: string): boolean => lost.map(folded).includes(folded(name))
    for (const { of, value } of linking) {
      for (const slot of (of.prose ?? []).flatMap((path) => slotsAt(value, path))) {
        slot.set(renameLinks(String(slot.value), (name) => (isLost(name) ? renamed : name)))
      }
    }
  }
}
