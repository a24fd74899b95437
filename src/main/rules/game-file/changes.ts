/** What differs between two versions of a game file, in a GM's words. */
import { listed } from '@shared/words'
import { isAlike } from '../core/alike'
import { loadGame } from './load'
import type { GameSpec } from './language/schema'
import { labelOf } from './model/game'

/** By heading. */
const LISTS: Record<string, (spec: GameSpec) => Record<string, unknown>> = {
  Gauges: ({ gauges }) => gauges,
  Fields: ({ fields }) => fields,
  'Derived numbers': ({ derived }) => derived,
  Conditions: ({ conditions }) => conditions,
  Checks: ({ checks }) => checks,
  Actions: ({ actions }) => actions,
  Rests: ({ rests }) => rests,
  Events: ({ events }) => events,
  Coins: ({ coins }) => coins,
  Items: ({ items }) => items.list,
  'Item fields': ({ items }) => items.fields,
  Creatures: ({ creatures }) => creatures,
  Reference: ({ reference }) => reference,
  'Other rules': ({
    gauges,
    fields,
    derived,
    conditions,
    checks,
    actions,
    rests,
    events,
    coins,
    items,
    creatures,
    reference,
    ...rest
  }) => ({
    ...rest,
    load: { ...items, list: {}, fields: {} },
  }),
}

const MOST_NAMED = 8

function differences(before: Record<string, unknown>, after: Record<string, unknown>): string {
  const keys = Object.keys({ ...before, ...after }).filter(
    (key) => !isAlike(before[key], after[key]),
  )
  const fates = Map.groupBy(keys, (key) =>
    before[key] === undefined ? 'New' : after[key] === undefined ? 'Gone' : 'Changed',
  )
  const nameOf = (key: string): string =>
    /^[a-z]\w*$/.test(key) ? labelOf(key, Object(after[key] ?? before[key])) : key
  return [...fates]
    .map(([fate, some]) => {
      const more = some.length > MOST_NAMED ? [`${some.length - MOST_NAMED} more`] : []
      return `${fate}: ${listed([...some.slice(0, MOST_NAMED).map(nameOf), ...more])}.`
    })
    .join(' ')
}

export function gameChanges(
  oldSource: string,
  newSource: string,
): [heading: string, changes: string][] {
  const [before, after] = [loadGame(oldSource).spec, loadGame(newSource).spec]
  return Object.entries(LISTS)
    .map(([heading, of]): [string, string] => [heading, differences(of(before), of(after))])
    .filter(([, changes]) => changes !== '')
}
