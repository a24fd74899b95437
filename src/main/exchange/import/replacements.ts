/** An import replaces only the same thing from the same file, and says so. */
import { createHash } from 'node:crypto'
import { parse } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { origins } from '@main/campaign/origins/feature'
import { some } from '@main/formats/core/text'
import type { Collection, Identified } from '@main/rules/core/records'
import type { PreviewRow } from '@shared/imports'
import { folded } from '@shared/words'
import type { Staging } from './staging'

interface Naming<Item> {
  /** Those that an import could meet. */
  here: Item[]
  nameOf(item: Item): string
  longestName: number
  /** Things of different groups may share a name and be strangers. */
  groupOf?(item: Item): string
  /** Those that something of the GM's own stands in for. */
  builtIn?: Item[]
}

/** One thing that a file holds. */
interface Arrival<Item> {
  name: string
  group?: string
  /** An exported row says which record it was. */
  id?: string
  /** It is not to stand in for a built-in. */
  isStranger?: boolean
  /** Whether something of its name, from elsewhere, is just the same. */
  equals?(namesake: Item): boolean
}

export interface Match<Item> {
  /** What it replaces. */
  old?: Item
  /** What it is to be called. */
  name: string
  /** Stores it, once it is known to be sound. */
  keep(item: Item): PreviewRow['fate']
}

/** "Goblin (caves)" from caves.csv, and "Inn (Brill)" from Brill/Inn.md. */
export function nameFrom(
  file: string,
  name: string,
  longest: number,
  isTaken: (name: string) => boolean,
): string {
  const { name: stem, dir } = parse(file)
  const from = (folded(stem) === folded(name) ? parse(dir).name : stem) || 'imported'
  const mark = from
    .replace(/[[\]|#\s]+/g, ' ')
    .slice(0, 20)
    .toWellFormed()
    .trim()
  const start = name
    .slice(0, longest - mark.length - 9)
    .toWellFormed()
    .trim()
  let free = `${start} (${mark})`
  for (let copy = 2; isTaken(free); copy++) free = `${start} (${mark} ${copy})`
  return free
}

const keyOf = (name: string, group = ''): string => `${group} ${folded(name)}`

export class Replacements<Item extends Identified> {
  /** How many have the name of something else that is here. */
  namesakes = 0
  private readonly byName: Map<string, Item[]>
  private readonly taken: Set<string>
  private readonly builtIn: Set<string>
  private readonly originId?: string
  private readonly told = {
    replaced: [] as string[],
    renamed: [] as string[],
    builtIn: [] as string[],
  }

  constructor(
    private readonly staging: Staging,
    private readonly of: Collection<Item>,
    private readonly naming: Naming<Item>,
  ) {
    const keyOfItem = (item: Item): string => keyOf(naming.nameOf(item), naming.groupOf?.(item))
    this.byName = Map.groupBy(naming.here, keyOfItem)
    this.builtIn = new Set(naming.builtIn?.map(keyOfItem))
    this.taken = new Set(this.byName.keys())
    this.originId =
      staging.file && createHash('sha256').update(staging.file).digest('base64url').slice(0, 22)
  }

  match(arrival: Arrival<Item>): Match<Item> {
    const { table, choices, file, seen } = this.staging
    const { name, group } = arrival
    const nameKey = keyOf(name, group)
    // The second Goblin of a file is paired with the second Goblin.
    const kindAndName = `${this.of.kind} ${nameKey}`
    const earlier = seen.get(kindAndName) ?? 0
    seen.set(kindAndName, earlier + 1)
    const key = `${kindAndName} ${earlier}`
    const { originId } = this
    const madeId = originId && table.records.find(origins, originId)?.made[key]

    const namesakes = this.byName.get(nameKey) ?? []
    const own =
      namesakes.find(({ id }) => id === arrival.id) ??
      (madeId ? table.records.find(this.of, madeId) : undefined)
    const namesake = own ? undefined : namesakes[earlier]
    if (namesake && arrival.equals?.(namesake))
      return { old: namesake, name: this.naming.nameOf(namesake), keep: () => 'same' }
    if (namesake) this.namesakes++

    const old = own ?? (choices.replaces ? namesake : undefined)
    const isBuiltIn = !old && this.builtIn.has(nameKey)
    const isTaken = namesakes.length > 0 || (isBuiltIn && arrival.isStranger)
    const given = old ? this.naming.nameOf(old) : isTaken ? this.freeName(name, group, file) : name
    const keep = (item: Item): PreviewRow['fate'] => {
      const isSame = isDeepStrictEqual(item, old)
      if (old && !isSame) this.told.replaced.push(given)
      else if (!old && isTaken) this.told.renamed.push(given)
      else if (isBuiltIn) this.told.builtIn.push(given)
      table.records.put(this.of, item)
      if (originId) {
        const origin =
          table.records.find(origins, originId) ??
          table.records.put(origins, { id: originId, made: {} })
        origin.made[key] = item.id
      }
      return isSame ? 'same' : old ? 'update' : 'new'
    }
    return { old, name: given, keep }
  }

  warnings(): string[] {
    const { replaced, renamed, builtIn } = this.told
    const from = this.staging.choices.replaces ? '' : ', which came from the same file'
    return [
      replaced.length > 0 && `Replaces ${some(replaced)}${from}.`,
      renamed.length > 0 && `Adds ${some(renamed)} beside what has the same name, which is kept.`,
      builtIn.length > 0 &&
        `Takes the place of the built-in ${some(builtIn)}, until you remove yours.`,
    ].filter((warning) => warning !== false)
  }

  private freeName(name: string, group?: string, file = ''): string {
    const free = nameFrom(file, name, this.naming.longestName, (each) =>
      this.taken.has(keyOf(each, group)),
    )
    this.taken.add(keyOf(free, group))
    return free
  }
}
