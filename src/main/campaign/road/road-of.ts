/** The Road's rules, laid over a draft of the campaign. */
import { partyHoards } from '@main/rules/core/items/holders'
import { lazy } from '@main/rules/core/catalogue'
import { Land } from '@main/rules/core/road/land'
import type { Road } from '@main/rules/core/road/road'
import { diarySchema } from '@main/rules/core/road-state'
import { openThreads } from '@main/rules/core/threads'
import { cellKey } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import { isOnMap } from '@shared/road/hexes'
import type { RandomTable } from '@shared/road/random-tables'
import { folded } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import type { Draft } from '../core/draft'
import { calendarEvents, randomTables } from './calendar-records'
import { creatureFinder } from './creatures'
import { diary, hexPatches, overlands, places, roadState } from './records'
import type { HexPatch } from './records'
import { calendarOf } from './time'

/** The party's, unless another is named. */
export function landOf(
  records: Draft,
  overlandId = records.the(roadState).overlandId,
): Land | null {
  const map = overlandId && records.find(overlands, overlandId)?.map
  if (!map) return null
  const patchOf = ({ q, r }: Cell): string => `${overlandId}/${cellKey({ q: q >> 3, r: r >> 3 })}`
  const loaded = new Map<string, HexPatch | undefined>()
  function patchAt(cell: Cell): HexPatch | undefined {
    const id = patchOf(cell)
    if (!loaded.has(id)) loaded.set(id, records.find(hexPatches, id))
    return loaded.get(id)
  }
  // Those that a smaller map leaves out are kept, and come back if it grows again.
  const onTheMap = records
    .allWith(places, 'overlandId', overlandId)
    .filter(({ cell }) => isOnMap(map, cell))
  return new Land(map, onTheMap, {
    find: (cell) => patchAt(cell)?.hexes[cellKey(cell)],
    put(cell, hex) {
      const patch =
        patchAt(cell) ?? records.put(hexPatches, { id: patchOf(cell), overlandId, hexes: {} })
      loaded.set(patch.id, patch)
      patch.hexes[cellKey(cell)] = hex
    },
  })
}

/** The GM's own, and the built-in ones that none of those has replaced by name. */
export function allTables({ records, ruleset }: CampaignTable): RandomTable[] {
  const own = records.all(randomTables)
  const replaced = own.map(({ name }) => folded(name))
  return [...own, ...ruleset.travel.tables().filter(({ name }) => !replaced.includes(folded(name)))]
}

export function roadOf(table: CampaignTable): Road {
  const { records, ruleset } = table
  const events = lazy(() => records.all(calendarEvents))
  const calendar = lazy(() => calendarOf(records, ruleset))
  return {
    table,
    travel: ruleset.travel,
    // The log's verbs are singular, which would not suit "the Investigators".
    partyWord: ruleset.words.party.endsWith('s') ? 'party' : ruleset.words.party,
    state: records.the(roadState),
    land: landOf(records),
    notes: [],
    baggage: ({ id }) =>
      id === records.the(roadState).main.id ? partyHoards(table).map(({ has }) => has) : [],
    threads: () => openThreads(records),
    eventsOn: (day) => events().filter((event) => calendar().fallsOn(event, day)),
    diary: (day) =>
      records.find(diary, `${day}`) ?? records.put(diary, diarySchema.parse({ id: `${day}` })),
    tableNamed: (wanted) => allTables(table).find(({ name }) => folded(name) === folded(wanted)),
    creatureIn: creatureFinder(table),
  }
}
