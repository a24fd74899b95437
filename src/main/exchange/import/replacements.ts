/** An import replaces only the same thing from the same file, and says so. */
import { createHash } from 'node:crypto'
import { parse } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { origins } from '@main/campaign/origins/feature'
import { quoted } from '@main/formats/core/text'
import type { Collection, Identified } from '@main/rules/core/records'
import type { PreviewRow } from '@shared/imports'
import { folded, listed } from '@shared/words'
import type { Staging } from './staging'

const MOST_NAMED = 8

interface Naming<Item> {
  /** Those that an import could meet. */
  here: Item[]
  nameOf(item: Item): string
  longestName: number
  /** Things of different groups may share a name and be strangers. */
  groupOf?(item: Item): string
  /** Names that something of the GM's own stands in for. */
  builtIn?: string[]
}

/** One thing that a file holds. */
interface Arrival<Item> {
  name: string
  group?: string
  file?: string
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

export function some(names: string[]): string {
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : []
  return listed([...names.slice(0, MOST_NAMED).map(quoted), ...more])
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

export class Replacements<Item extends Identified> {
  /** How many have the name of something else that is here. */
  namesakes = 0
  private readonly byName: Map<string, Item[]>
  private readonly taken: Set<string>
  private readonly seen = new Map<string, number>()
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
    this.byName = Map.groupBy(
      naming.here,
      (item) => `${naming.groupOf?.(item) ?? ''} ${folded(naming.nameOf(item))}`,
    )
    this.taken = new Set(this.byName.keys())
  }

  match(arrival: Arrival<Item>): Match<Item> {
    const { table, choices } = this.staging
    const { name, group = '', file = this.staging.file } = arrival
    const nameKey = `${group} ${folded(name)}`
    // The second Goblin of a file is paired with the second Goblin.
    const earlier = this.seen.get(nameKey) ?? 0
    this.seen.set(nameKey, earlier + 1)
    const key = `${this.of.kind} ${nameKey} ${earlier}`
    const originId = file && createHash('sha256').update(file).digest('base64url').slice(0, 22)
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
    const isBuiltIn =
      !old &&
      !!this.naming.builtIn?.some((each) => folded(each) === folded(name)) &&
      (!group || group === 'template')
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
    const from = this.staging.choices.replaces
      ? ''
      : ', from an earlier import or export of the same file'
    return [
      replaced.length > 0 && `Replaces ${some(replaced)}${from}.`,
      renamed.length > 0 &&
        `Something else here has the same name, and is kept. The new: ${some(renamed)}.`,
      builtIn.length > 0 &&
        `Takes the place of the built-in ${some(builtIn)}, until you remove yours.`,
    ].filter((warning) => warning !== false)
  }

  private freeName(name: string, group: string, file = ''): string {
    const keyOf = (each: string): string => `${group} ${folded(each)}`
    const free = nameFrom(file, name, this.naming.longestName, (each) =>
      this.taken.has(keyOf(each)),
    )
    this.taken.add(keyOf(free))
    return free
  }
}
