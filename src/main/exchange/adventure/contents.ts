/** What an adventure holds. All of it follows from what each kind of record declares. */
import type { Found } from '@main/campaign/core/draft'
import { builtInsOf, refTo } from '@main/campaign/core/links'
import { linksOf, namesOf, refsOf, targetOf } from '@main/campaign/core/record-index'
import { slotsAt } from '@main/rules/core/paths'
import type { Kind, Reference } from '@main/rules/core/records'
import { withTasksCleared } from '@shared/markdown/tasks'
import type { Ref } from '@shared/ref'
import { folded } from '@shared/words'

export const keyOf = ({ kind, id }: Ref): string => `${kind}/${id}`

export const keyOfFound = (found: Found): string => keyOf(refTo(found))

const isOwning = ({ onDelete }: Reference): boolean => onDelete === 'delete'

/** It has a name, or it is part of something else. */
export const travels = (of: Kind): boolean =>
  of.title !== undefined || (of.refs ?? []).some(isOwning)

const heldBy = ({ of, value }: Found, isWanted: (reference: Reference) => boolean): Ref[] =>
  refsOf({ ...of, refs: of.refs?.filter(isWanted) }, value)

/** The records that it would be deleted with. */
export const ownersOf = (found: Found): Ref[] => heldBy(found, isOwning)

/** Without the marks that play leaves. Nothing, if there is no more to it than that. */
export function asPrepared({ of, id, value: played }: Found): Found[] {
  const copy = structuredClone(played)
  const value = of.prepared ? of.prepared(copy as never) : copy
  if (value === undefined) return []
  for (const slot of (of.prose ?? []).flatMap((path) => slotsAt(value, path)))
    slot.set(withTasksCleared(String(slot.value)))
  return [{ of, id, value }]
}

/** Lets go of whatever did not come along, as if it had been deleted. */
export function withoutLooseEnds(
  records: Found[],
  kinds: Kind[],
  isThere: (target: Ref) => boolean = () => false,
): Found[] {
  const held = new Set([...records, ...kinds.flatMap(builtInsOf)].map(keyOfFound))
  const isLost = (target?: Ref): boolean => !!target && !held.has(keyOf(target)) && !isThere(target)
  const owned = Map.groupBy(
    records.flatMap((part) => ownersOf(part).map((owner) => ({ owner, part }))),
    ({ owner }) => keyOf(owner),
  )
  const lost = new Set(records.filter((found) => ownersOf(found).some(isLost)))
  for (const found of lost) {
    held.delete(keyOfFound(found))
    for (const { part } of owned.get(keyOfFound(found)) ?? []) lost.add(part)
  }
  const kept = records.filter((found) => !lost.has(found))
  for (const { of, value } of kept) {
    for (const reference of of.refs ?? []) {
      for (const slot of slotsAt(value, reference.at)) {
        if (!isLost(targetOf(reference, slot.value))) continue
        if (reference.onDelete === 'clear') slot.set(null)
        else slot.drop()
      }
    }
  }
  return kept
}

/** One record, with its parts, whatever is in it, all that it names, and so on from those. */
export function reachedFrom(root: Found, records: Found[]): Found[] {
  const byKey = new Map(records.map((found) => [keyOfFound(found), found]))
  const index = (keysOf: (found: Found) => string[]): Map<string, { found: Found }[]> =>
    Map.groupBy(
      records.flatMap((found) => keysOf(found).map((key) => ({ key, found }))),
      ({ key }) => key,
    )
  const byName = index(({ of, value }) => namesOf(of, value).map(folded))
  // A reference that may be to any kind of record says where something is.
  const within = index((found) => heldBy(found, (each) => isOwning(each) || !each.to).map(keyOf))

  const reached = new Set([root])
  for (const found of reached) {
    const { of, value } = found
    const next = [
      ...refsOf(of, value).map((target) => ({ found: byKey.get(keyOf(target)) })),
      ...linksOf(of, value).flatMap((name) => byName.get(folded(name)) ?? []),
      ...(within.get(keyOfFound(found)) ?? []),
    ]
    for (const each of next) if (each.found) reached.add(each.found)
  }
  return records.filter((found) => reached.has(found))
}
