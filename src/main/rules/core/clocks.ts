/** A clock is so many steps, filled by hand, by the passing of time, or by both. */
import type { Clock } from '@shared/threads'

export const isFull = ({ filled, steps }: Clock): boolean => filled >= steps

/** The moment at which it fills, if it is left to run. */
export const dueAt = (clock: Clock): number | undefined =>
  clock.runsSince === null || clock.secondsAStep === 0
    ? undefined
    : clock.runsSince + (clock.steps - clock.filled) * clock.secondsAStep - clock.secondsRun

const filledTo = (clock: Clock, filled: number): Clock =>
  filled >= clock.steps
    ? { ...clock, filled: clock.steps, secondsRun: 0, runsSince: null }
    : { ...clock, filled: Math.max(0, filled) }

/** As it stands at a later moment. */
export function clockAt(clock: Clock, now: number): Clock {
  const { runsSince, secondsAStep } = clock
  if (runsSince === null || secondsAStep === 0) return clock
  const seconds = clock.secondsRun + now - runsSince
  const moved = { ...clock, secondsRun: seconds % secondsAStep, runsSince: now }
  return filledTo(moved, clock.filled + Math.floor(seconds / secondsAStep))
}

export function ticked(clock: Clock, now: number, by: number): Clock {
  const current = clockAt(clock, now)
  return filledTo(current, current.filled + by)
}

/** A full one starts again from nothing. */
export const started = (clock: Clock, now: number): Clock => ({
  ...clockAt(clock, now),
  ...(isFull(clock) && { filled: 0 }),
  runsSince: now,
})

export const paused = (clock: Clock, now: number): Clock => ({
  ...clockAt(clock, now),
  runsSince: null,
})

/** With another size or pace, and as much of its progress as still fits. */
export function reshaped(
  clock: Clock | null,
  now: number,
  shape: Pick<Clock, 'steps' | 'secondsAStep' | 'whenFull'>,
): Clock {
  const old = clock ? clockAt(clock, now) : { filled: 0, secondsRun: 0, runsSince: null }
  const wasFull = clock !== null && isFull(clock)
  return {
    ...shape,
    filled: Math.min(old.filled, shape.steps - (wasFull ? 0 : 1)),
    secondsRun: Math.min(old.secondsRun, Math.max(0, shape.secondsAStep - 1)),
    runsSince: old.runsSince === null ? null : now,
  }
}
