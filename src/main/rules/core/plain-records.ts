import { refuse } from '@shared/refusal'
import { holds } from './paths'
import type { Collection, Identified, KeyValue, Records, Single } from './records'

/** By kind. A `Single` has a list of one. */
export type RecordLists = Record<string, unknown[]>

/** Records as plain lists, for tests and forecasts. */
export class PlainRecords implements Records {
  constructor(private readonly lists: RecordLists = {}) {}

  find<Item extends Identified>(of: Collection<Item>, id: string): Item | undefined {
    return this.list(of).find((item) => item.id === id)
  }

  get<Item extends Identified>(of: Collection<Item>, id: string): Item {
    return this.find(of, id) ?? refuse(`That ${of.noun} is no longer here.`)
  }

  all<Item extends Identified>(of: Collection<Item>): Item[] {
    return [...this.list(of)]
  }

  allWith<Item extends Identified>(of: Collection<Item>, path: string, value: KeyValue): Item[] {
    return this.list(of).filter((item) => holds(item, path, value))
  }

  put<Item extends Identified>(of: Collection<Item>, item: Item): Item {
    const list = this.list(of)
    const at = list.findIndex(({ id }) => id === item.id)
    return (list[at < 0 ? list.length : at] = item)
  }

  remove(of: Collection, id: string): void {
    this.lists[of.kind] = this.list(of).filter((item) => item.id !== id)
  }

  the<Value>(of: Single<Value>): Value {
    return (this.list(of)[0] ??= of.schema.parse({}))
  }

  private list<Value>({ kind }: Single<Value>): Value[] {
    return (this.lists[kind] ??= []) as Value[]
  }
}
