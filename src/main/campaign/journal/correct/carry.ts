/** A three-way merge of plain data: the difference between two pasts, carried to the present. */
import { isDeepStrictEqual as isSame } from 'node:util'

type Fields = Record<string, unknown>

export interface Versions<Value = unknown> {
  /** What the action left behind. */
  was: Value
  /** What it ought to have left. */
  ought: Value
  /** What is there now, after all that has happened since. */
  now: Value
}

export interface Carried {
  value: unknown
  /** Some part has since been changed in a way that cannot be combined, and is left as it is. */
  clashed: boolean
}

const hasFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** A place is not an amount: someone who has moved since stays where they are. */
const isPlace = (value: Fields): boolean => 'q' in value || 'x' in value

/** Things in a list are told apart by id or name, or else by their whole content, and then by order. */
function keyed(list: unknown[]): Map<string, unknown> {
  const items = new Map<string, unknown>()
  for (const item of list) {
    const name = JSON.stringify((hasFields(item) && (item.id ?? item.name)) || item)
    let nth = 0
    while (items.has(`${name} ${nth}`)) nth++
    items.set(`${name} ${nth}`, item)
  }
  return items
}

class Carrier {
  clashed = false

  value({ was, ought, now }: Versions): unknown {
    if (isSame(was, ought)) return now
    if (isSame(was, now)) return ought
    const all = [was, ought, now]
    if (all.every((each) => each === undefined || typeof each === 'number')) {
      return Number(now ?? 0) + Number(ought ?? 0) - Number(was ?? 0)
    }
    if (Array.isArray(was) && Array.isArray(ought) && Array.isArray(now)) {
      return this.list({ was, ought, now })
    }
    if (hasFields(was) && hasFields(ought) && hasFields(now) && !isPlace(now)) {
      return this.fields({ was, ought, now })
    }
    if (!isSame(ought, now)) this.clashed = true
    return now
  }

  private fields({ was, ought, now }: Versions<Fields>): Fields {
    const entries = Object.keys({ ...now, ...was, ...ought }).map((key) => [
      key,
      this.value({ was: was[key], ought: ought[key], now: now[key] }),
    ])
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
  }

  private list(lists: Versions<unknown[]>): unknown[] {
    const [was, ought, now] = [keyed(lists.was), keyed(lists.ought), keyed(lists.now)]
    const kept = [...new Set([...now.keys(), ...was.keys()])].flatMap((key) => {
      if (!was.has(key)) return [now.get(key)]
      const item = this.value({ was: was.get(key), ought: ought.get(key), now: now.get(key) })
      return item === undefined ? [] : [item]
    })
    // A second wound is another wound, but nobody is prone twice.
    const added = [...ought].filter(
      ([key, item]) => !was.has(key) && !(typeof item === 'string' && now.has(key)),
    )
    return [...kept, ...added.map(([, item]) => item)]
  }
}

/** Numbers move by the difference, lists gain and lose items, and the rest is set if untouched. */
export function carried(versions: Versions): Carried {
  const carrier = new Carrier()
  const value = carrier.value(versions)
  return { value, clashed: carrier.clashed }
}
