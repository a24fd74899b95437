import type { Slot } from '@shared/blocks'
import { burdens, load } from '../character/load'
import { hp, maxHp } from '../character/pools'
import type { Sheet } from '../model/sheet'

const MOST_ROWS = 3
/** Past this a track is no longer something to take in at a glance. */
export const MOST_SLOTS_ACROSS = 16

const EMPTY: Slot = { kind: 'empty', label: 'Free slot' }
const WOUND: Slot = { kind: 'wound', label: 'Wound' }

function loadedSlots(sheet: Sheet, most: number): Slot[] {
  const slots = burdens(sheet).flatMap(({ source, value, icon }) =>
    Array.from({ length: Math.min(value, most) }, (): Slot =>
      icon
        ? { kind: 'filled', label: source, icon }
        : { kind: 'burden', label: source, text: 'EP' },
    ),
  )
  const weight = load(sheet)
  if (weight <= most) return slots.slice(0, weight)
  const hidden = weight - most + 1
  return [
    ...slots.slice(0, most - 1),
    { kind: 'burden', label: `${hidden} more Weight`, text: `+${hidden}` },
  ]
}

/** The load laid over the HP that are left. Each full row is another −1. */
export function slotTrack(sheet: Sheet): Slot[][] {
  const width = Math.max(0, hp(sheet))
  const wounds = Array.from({ length: maxHp(sheet) - width }, () => WOUND)
  if (width === 0) return [wounds]
  const slots = loadedSlots(sheet, width * MOST_ROWS)
  return Array.from({ length: Math.max(1, Math.ceil(slots.length / width)) }, (_, row) => [
    ...Array.from({ length: width }, (_, column) => slots[row * width + column] ?? EMPTY),
    ...(row === 0 ? wounds : []),
  ])
}
