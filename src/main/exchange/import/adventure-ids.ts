/** A record is known by its id from one campaign to the next. */
import { createHash } from 'node:crypto'
import type { Found } from '@main/campaign/core/draft'
import { targetOf } from '@main/campaign/core/record-index'
import { slotsAt } from '@main/rules/core/paths'
import type { Identified } from '@main/rules/core/records'
import { ref } from '@shared/ref'
import { keyOf, keyOfFound, ownersOf } from '../adventure/contents'

/** As long as those that a campaign issues, which no other campaign will issue too. */
const UNIQUE = /[0-9a-z]{16}/

/** `ids` gives the new id for the key of each record that has one. */
export function redirect(records: Found[], ids: Map<string, string>): void {
  for (const { of, value } of records) {
    for (const reference of of.refs ?? []) {
      for (const slot of slotsAt(value, reference.at)) {
        const target = targetOf(reference, slot.value)
        const id = target && ids.get(keyOf(target))
        if (id && id !== target.id) slot.set(reference.to ? id : ref(target.kind, id))
      }
    }
  }
}

/** Two adventures may each have a "cellar". Importing one twice gives the same ids again. */
export function withUniqueIds(records: Found[], adventureName: string): Found[] {
  const uniqueFor = (key: string): string =>
    createHash('sha256').update(`${adventureName}\n${key}`).digest('hex').slice(0, 16)
  const common = records.filter(({ of, id }) => of.title && !UNIQUE.test(id)).map(keyOfFound)
  const ids = new Map(common.map((key) => [key, uniqueFor(key)]))
  const renumbered = records.map((found) => {
    // A part's id is made from those of its owners.
    const owners = new Map(ownersOf(found).map((owner) => [owner.id, ids.get(keyOf(owner))]))
    const parts = found.id.split('/').map((part) => owners.get(part) ?? part)
    const id = ids.get(keyOfFound(found)) ?? parts.join('/')
    return { ...found, id, value: { ...(found.value as Identified), id } }
  })
  redirect(renumbered, ids)
  return renumbered
}
