/** Apart from the schemas in `threads.ts`, which windows do not load. */

export const THREAD_KINDS = ['quest', 'promise', 'debt', 'rumour', 'clue', 'plan'] as const

export type ThreadKind = (typeof THREAD_KINDS)[number]

export const THREAD_KIND_NAMES: Record<ThreadKind, { one: string; icon: string }> = {
  quest: { one: 'Quest', icon: 'scroll-unfurled' },
  promise: { one: 'Promise', icon: 'shaking-hands' },
  debt: { one: 'Debt', icon: 'two-coins' },
  rumour: { one: 'Rumour', icon: 'conversation' },
  clue: { one: 'Clue', icon: 'magnifying-glass' },
  plan: { one: 'Plan', icon: 'spider-web' },
}

export const MOST_CLOCK_STEPS = 100
export const LONGEST_STEP_SECONDS = 100 * 366 * 86_400

export const SEGMENT_STATES = { waiting: 'Not ready', ready: 'Ready', done: 'Done' } as const
