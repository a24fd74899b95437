import type { Moon } from '@shared/road/calendar'
import { modulo } from './years'

/** From 0, which is new, to one less than the moon's phases. Half-way is full. */
export function phaseOf({ cycle, shift, phases, rounding, sequence }: Moon, epoch: number): number {
  if (sequence.length > 0) return (sequence[modulo(epoch, sequence.length)] ?? 0) % phases
  return Math[rounding](modulo((epoch - shift) / cycle, 1) * phases) % phases
}

const PHASE_NAMES = [
  'new',
  'a waxing crescent',
  'at first quarter',
  'waxing gibbous',
  'full',
  'waning gibbous',
  'at last quarter',
  'a waning crescent',
]

/** The nearest of the eight phases that have names. */
export const phaseName = (moon: Moon, epoch: number): string =>
  PHASE_NAMES[Math.round((phaseOf(moon, epoch) / moon.phases) * 8) % 8] as string
