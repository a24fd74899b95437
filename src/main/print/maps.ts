import { sceneInUse, scenes } from '@main/campaign/map/records'
import { overlands, roadState } from '@main/campaign/road/records'
import type { PrintChoice } from '@shared/contract/paper'
import { refuse } from '@shared/refusal'
import { battleChart } from './battle-chart'
import { overlandChart } from './overland-chart'
import type { Printable } from './printable'
import { assemblyOf, atTrueScale, onOnePage } from './tiling'

/** The one that the party is on. */
const OVERLAND = 'overland'

const MOST_SHEETS = 100

/** No figure stands on an overland hex, so the little that is explored may fill the page. */
const WIDEST_HEX_INCHES = 2

export const maps: Printable = {
  choices(table) {
    const { records } = table
    const usual = sceneInUse(table)?.id ?? OVERLAND
    const { overlandId } = records.the(roadState)
    return [
      ...records
        .all(scenes)
        .filter(({ isDrawn }) => isDrawn)
        .map(({ id, name, picture }) => ({ id, label: name, group: 'Battlemaps', picture })),
      ...records.all(overlands).map(({ id, name, map: { picture } }) => ({
        ...(id === overlandId ? { id: OVERLAND, label: 'Overland map' } : { id, label: name }),
        group: 'The Road',
        picture,
      })),
    ].map((choice): PrintChoice => ({ ...choice, isUsual: choice.id === usual }))
  },

  compose(table, order) {
    const [id = OVERLAND] = order.ids
    const other = table.records.find(overlands, id)
    const isOverland = id === OVERLAND || other !== undefined
    const { area, hasAnythingIn, ...chart } = isOverland
      ? overlandChart(table, other?.id, order)
      : battleChart(table, id, order)
    if (!hasAnythingIn(area)) {
      refuse('The players have explored none of this map. Choose all of it, or your own version.')
    }
    const { isLandscape, sheets } = order.isTiled
      ? atTrueScale(area, order.paper, hasAnythingIn)
      : onOnePage(area, order.paper, isOverland ? WIDEST_HEX_INCHES : 1)
    if (sheets.length > MOST_SHEETS) {
      refuse(`At one inch a cell that is ${sheets.length} sheets, and the most is ${MOST_SHEETS}.`)
    }
    const assembly =
      sheets.length > 1 ? assemblyOf(sheets, { paper: order.paper, isLandscape }) : null
    return { title: chart.name, isLandscape, matter: { kind: 'maps', ...chart, sheets, assembly } }
  },
}
