/** An adventure's names give way to the campaign's, and its links follow them. */
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import type { Found } from '@main/campaign/core/draft'
import { followLink, linkingBy, namesakes, rankOf, refTo } from '@main/campaign/core/links'
import {
  linksOf,
  nameKey,
  namesOf,
  nounOf,
  refsOf,
  titleOf,
} from '@main/campaign/core/record-index'
import { slotsAt } from '@main/rules/core/paths'
import { LONGEST_NAME } from '@shared/characters'
import { renameLinks } from '@shared/markdown/references'
import { folded } from '@shared/words'
import { keyOf, keyOfFound } from '../adventure/contents'
import { nameFrom } from './replacements'

/** The name that the adventure knows a record by, and the one that it has here. */
export type Renamings = Map<string, string>

export function noteRenaming(renamings: Renamings, was: Found, is: Found): void {
  const [title = '', qualified = ''] = namesOf(is.of, is.value)
  for (const [place, name] of namesOf(was.of, was.value).entries())
    renamings.set(folded(name), place === 1 ? qualified : title)
}

export function followRenamings(records: Found[], renamings: Renamings): void {
  for (const { of, value } of records) {
    for (const slot of (of.prose ?? []).flatMap((path) => slotsAt(value, path)))
      slot.set(renameLinks(String(slot.value), (name) => renamings.get(folded(name)) ?? name))
  }
}

/**
 * Renames each newcomer that has the name of something in the campaign, and returns their old
 * titles. A room or a foe inside the adventure may share a name, so long as no link is misled.
 */
export function renameClashing(
  table: CampaignTable,
  newcomers: Found[],
  adventureName: string,
  renamings: Renamings,
): Map<Found, string> {
  const arriving = new Set(newcomers.map(keyOfFound))
  const linked = new Set(newcomers.flatMap(({ of, value }) => linksOf(of, value)).map(folded))
  const brought = new Set(newcomers.flatMap(({ of, value }) => namesOf(of, value)).map(folded))
  const isHere = (name: string): boolean => table.records.withKey(nameKey(name)).length > 0
  const isLinked = (name: string): boolean =>
    linked.has(folded(name)) || linkingBy(table, [name]).length > 0

  function clashes(found: Found): boolean {
    const names = namesOf(found.of, found.value)
    const isOutranked = (other: Found): boolean =>
      !table.records.at(refTo(other)) && rankOf(other) < rankOf(found)
    if (!names.some(isHere) || namesakes(table, names[0] ?? '').some(isOutranked)) return false
    const isInside = refsOf(found.of, found.value).some((target) => arriving.has(keyOf(target)))
    return !isInside || names.some((name) => isHere(name) && isLinked(name))
  }

  const freeNames = new Map<string, string>()
  const isTaken = (name: string): boolean => brought.has(folded(name)) || !!followLink(table, name)
  const oldTitles = new Map<Found, string>()
  for (const found of newcomers.filter(clashes)) {
    const was = { ...found, value: structuredClone(found.value) }
    const title = titleOf(found.of, found.value) ?? ''
    // Namesakes within the adventure stay namesakes, so its links lead where they did.
    const free =
      freeNames.get(folded(title)) ?? nameFrom(adventureName, title, LONGEST_NAME, isTaken)
    freeNames.set(folded(title), free)
    brought.add(folded(free))
    for (const slot of slotsAt(found.value, found.of.title ?? '')) slot.set(free)
    noteRenaming(renamings, was, found)
    oldTitles.set(found, title)
  }
  return oldTitles
}

/** The built-in ones that these will stand in for. */
export const builtInsReplaced = (table: CampaignTable, newcomers: Found[]): string[] =>
  newcomers.flatMap((found) => {
    const [title, qualified] = namesOf(found.of, found.value)
    const isReplaced = (other: Found): boolean =>
      other.of === found.of &&
      nounOf(other.of, other.value) === nounOf(found.of, found.value) &&
      !table.records.at(refTo(other))
    return title && qualified && namesakes(table, qualified).some(isReplaced) ? title : []
  })
