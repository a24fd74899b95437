import { publicOverland } from '@main/campaign/audience/overland'
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import { overlandView } from '@main/campaign/road/overland'
import type { PrintOrder } from '@shared/contract/paper'
import { cellFromKey, outlineOf } from '@shared/geometry/cells'
import { boxAround, isInBox } from '@shared/geometry/plane'
import { refuse } from '@shared/refusal'
import { gridOf } from '@shared/road/hexes'
import { count } from '@shared/words'
import type { Chart } from './chart'

export function overlandChart(
  table: CampaignTable,
  id: string | undefined,
  { audience, showsTokens, isWhole }: PrintOrder,
): Chart {
  const gms = audience === 'gm' ? overlandView(table, id) : null
  const whole = gms ?? publicOverland(table, id, { isWhole }) ?? refuse('There is no overland map.')
  const grid = gridOf(whole.map)
  const corners = Object.keys(whole.hexes).flatMap((key) => outlineOf(grid, cellFromKey(key)))
  const noted = gms?.places.filter(({ notes }) => notes) ?? []
  return {
    name: 'Overland map',
    scale: `A hex is ${count(whole.map.milesAHex, 'mile')}`,
    artwork: { kind: 'overland', drawing: { ...whole, groups: showsTokens ? whole.groups : [] } },
    key: noted.map(({ name, notes }) => ({ heading: name, text: notes })),
    area: boxAround(corners),
    hasAnythingIn: (box) => corners.some((corner) => isInBox(box, corner)),
  }
}
