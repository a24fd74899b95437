import { sceneInUse, scenes } from '@main/campaign/map/records'
import { overland } from '@main/campaign/road/records'
import type { PrintChoice } from '@shared/contract/paper'
import { refuse } from '@shared/refusal'
import { battleChart } from './battle-chart'
import { overlandChart } from './overland-chart'
import type { Printable } from './printable'
import { atTrueScale, onOnePage } from './tiling'

const OVERLAND = 'overland'

const MOST_SHEETS = 100

/** No figure stands on an overland hex, so the little that is explored may fill the page. */
const WIDEST_HEX_INCHES = 2

export const maps: Printable = {
  choices(table) {
    const { records } = table
    const usual = sceneInUse(table)?.id ?? OVERLAND
    const land = records.the(overland).map
    return [
      ...records
        .all(scenes)
        .filter(({ isDrawn }) => isDrawn)
        .map(({ id, name, picture }) => ({ id, label: name, group: 'Battlemaps', picture })),
      ...(land
        ? [{ id: OVERLAND, label: 'Overland map', group: 'The Road', picture: land.picture }]
        : []),
    ].map((choice): PrintChoice => ({ ...choice, isUsual: choice.id === usual }))
  },

  compose(table, order) {
    const [id = OVERLAND] = order.ids
    const { area, hasAnythingIn, ...chart } =
      id === OVERLAND ? overlandChart(table, order) : battleChart(table, id, order)
    if (!hasAnythingIn(area)) {
      refuse('The players have explored none of this map. Reveal some, or print your own version.')
    }
    const { isLandscape, sheets } = order.isTiled
      ? atTrueScale(area, order.paper, hasAnythingIn)
      : onOnePage(area, order.paper, id === OVERLAND ? WIDEST_HEX_INCHES : 1)
    if (sheets.length > MOST_SHEETS) {
      refuse(`At one inch a cell that is ${sheets.length} sheets, and the most is ${MOST_SHEETS}.`)
    }
    return { title: chart.name, isLandscape, matter: { kind: 'maps', ...chart, sheets } }
  },
}
