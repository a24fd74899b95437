import type { CampaignTable } from '@main/campaign/core/campaign-table'
import { publicDrawing } from '@main/campaign/audience/battlemap'
import { scenes } from '@main/campaign/map/records'
import { gmDrawing } from '@main/campaign/map/views'
import type { PrintOrder } from '@shared/contract/paper'
import { boxAround, overlapOf } from '@shared/geometry/plane'
import type { Box } from '@shared/geometry/plane'
import { boxOfRegion, coverage } from '@shared/geometry/region'
import type { Drawing, Figure } from '@shared/map/drawing'
import type { Mark } from '@shared/map/scene'
import { count } from '@shared/words'
import type { Chart } from './chart'

/** The whole cells around what has been revealed. */
function exploredPart({ bounds, revealed }: Drawing): Box {
  const box = revealed && coverage(revealed, bounds) !== 'none' && boxOfRegion(revealed)
  if (!box) return bounds
  const corners = [
    { x: Math.floor(box.x), y: Math.floor(box.y) },
    { x: Math.ceil(box.x + box.width), y: Math.ceil(box.y + box.height) },
  ]
  return overlapOf(bounds, boxAround(corners))
}

/** A pin cannot be hovered over on paper, so each note becomes a number in a key. */
function keyed(drawing: Drawing): Pick<Chart, 'key'> & { marks: Mark[] } {
  const { notes = [], others = [] } = Object.groupBy(drawing.marks, ({ kind }) =>
    kind === 'note' ? 'notes' : 'others',
  )
  const numbers = notes.map((note, index): Mark => {
    return { ...note, kind: 'area', text: `${index + 1}`, isSecret: false }
  })
  return {
    marks: [...others, ...numbers],
    key: notes.map(({ text }, index) => ({ heading: `${index + 1}`, text })),
  }
}

/** Without what will have changed by the time that the ink is dry. */
const atRest = ({ ring, badge, ...figure }: Figure): Figure => ({
  ...figure,
  conditions: [],
  gauges: [],
})

export function battleChart(table: CampaignTable, id: string, order: PrintOrder): Chart {
  const { name, unit, unitsPerCell } = table.records.get(scenes, id)
  const { one, many } = unit ? { one: unit, many: unit } : table.ruleset.words.unit
  const isGms = order.audience === 'gm'
  const whole = isGms ? gmDrawing(table, id) : publicDrawing(table, id)
  const { marks, key } = keyed(whole)
  const figures = order.showsTokens ? whole.figures.map(atRest) : []
  const revealed = isGms ? null : whole.revealed
  const drawing = { ...whole, marks, figures, revealed, inSight: null }
  return {
    name: isGms ? name : 'Map',
    scale: unitsPerCell === 1 && one === 'hex' ? '' : `A cell is ${count(unitsPerCell, one, many)}`,
    artwork: { kind: 'battle', drawing },
    key,
    area: exploredPart(drawing),
    hasAnythingIn: (box) => !revealed || coverage(revealed, box) !== 'none',
  }
}
