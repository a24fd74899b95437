import { roomsEntered } from '@main/campaign/audience/explored'
import { drawingForMiniatures } from '@main/campaign/audience/miniatures'
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import { publicDrawing } from '@main/campaign/audience/battlemap'
import { scenes } from '@main/campaign/map/records'
import { gmDrawing } from '@main/campaign/map/views'
import { roomsOf } from '@main/campaign/rooms/records'
import type { Room } from '@main/campaign/rooms/records'
import { roomMarkers } from '@main/campaign/rooms/views'
import { columnLetter } from '@shared/column-letter'
import type { PrintOrder } from '@shared/contract/paper'
import { boxAround, overlapOf } from '@shared/geometry/plane'
import type { Box } from '@shared/geometry/plane'
import { boxOfRegion, coverage } from '@shared/geometry/region'
import type { Drawing, Figure } from '@shared/map/drawing'
import { isTemplate } from '@shared/map/marks'
import type { RoomMarker } from '@shared/map/rooms'
import type { Mark } from '@shared/map/scene'
import { newMarkSchema } from '@shared/map/schemas'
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

/** A pin cannot be hovered over on paper, so each note or trap becomes a letter in a key. */
function keyed(drawing: Drawing, rooms: Room[]): Pick<Chart, 'key'> & { marks: Mark[] } {
  const isKeyed = ({ kind, text }: Mark): boolean => kind === 'note' || (kind === 'trap' && !!text)
  const pins = drawing.marks.filter(isKeyed)
  // Numbers are left to the rooms, if there are any.
  const keyOf = (index: number): string => (rooms.length > 0 ? columnLetter(index) : `${index + 1}`)
  const labels = pins.map((pin, index): Mark => {
    return { ...pin, kind: 'area', text: keyOf(index), isSecret: false }
  })
  return {
    marks: [
      ...drawing.marks.filter((mark) => mark.kind !== 'note' && !isTemplate(mark)),
      ...labels,
    ],
    key: [
      ...rooms.map(({ key, title, text }) => ({ heading: `${key}. ${title}`, text })),
      ...pins.map(({ kind, text }, index) => ({
        heading: `${keyOf(index)}.${kind === 'trap' ? ' Hidden' : ''}`,
        text,
      })),
    ],
  }
}

/** Without what will have changed by the time that the ink is dry. */
const atRest = ({ ring, badge, ...figure }: Figure): Figure => ({
  ...figure,
  conditions: [],
  gauges: [],
})

const unplayed = (room: RoomMarker): RoomMarker => ({ ...room, state: 'unseen', waiting: '' })

export function battleChart(table: CampaignTable, id: string, order: PrintOrder): Chart {
  const { name, notes, unit, unitsPerCell } = table.records.get(scenes, id)
  const { one, many } = unit ? { one: unit, many: unit } : table.ruleset.words.unit
  const isGms = order.audience === 'gm'
  const drawingOf = isGms ? gmDrawing : order.isWhole ? drawingForMiniatures : publicDrawing
  const whole = drawingOf(table, id)
  const { marks, key } = keyed(whole, isGms ? roomsOf(table.records, id) : [])
  if (isGms && notes) key.unshift({ heading: '', text: notes })
  for (const { at, name: text } of isGms || order.isWhole ? [] : roomsEntered(table, id))
    marks.push({ ...newMarkSchema.parse({ kind: 'label', points: [at], text }), id: '' })
  const rooms = isGms ? roomMarkers(table, id).map(unplayed) : []
  const figures = order.showsTokens ? whole.figures.map(atRest) : []
  const revealed = isGms ? null : whole.revealed
  const drawing = { ...whole, marks, rooms, figures, revealed, inSight: null, lighting: undefined }
  return {
    name: isGms ? name : 'Map',
    scale: unitsPerCell === 1 && one === 'hex' ? '' : `A cell is ${count(unitsPerCell, one, many)}`,
    artwork: { kind: 'battle', drawing },
    key,
    area: exploredPart(drawing),
    hasAnythingIn: (box) => !revealed || coverage(revealed, box) !== 'none',
  }
}
