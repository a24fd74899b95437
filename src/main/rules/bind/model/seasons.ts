/** Fenestra's year: its temperatures, eclipses, storms and weather. */
import { z } from 'zod'
import data from '@resources/bind/road/almanac.json'
import { catalogue } from '../../core/catalogue'
import { flagRule } from '../../core/house-rules'
import type { Omen } from '../../core/travel'
import type { Table } from './game'

export const TEMPERATURES = ['frigid', 'mild', 'warm', 'scorching'] as const

export type Temperature = (typeof TEMPERATURES)[number]

const conditionSchema = z.object({
  label: z.string(),
  icon: z.string(),
  /** MP that arrive outdoors. */
  mana: z.int().default(3),
  milesLost: z.int().default(0),
  halvesPace: z.boolean().default(false),
  blocksWay: z.boolean().default(false),
  isDark: z.boolean().default(false),
  /** EP an Interval for the unprotected. */
  exposure: z.int().default(0),
  /** Its EP come of the sun, so by day alone, and are doubled by armour. */
  isHeat: z.boolean().default(false),
  /** Everyone has +1 in this Sphere while it lasts. */
  sphere: z.string().optional(),
})

export type Condition = z.output<typeof conditionSchema>

export const almanac = catalogue(
  z.object({
    cycles: z.array(
      z.object({
        name: z.string(),
        temperature: z.enum(TEMPERATURES),
        eclipse: z.object({ day: z.int(), watches: z.array(z.int()) }).optional(),
        /** What opens its storm, when that lasts three days. */
        herald: z.string(),
        /** What some kinds of weather turn into. */
        turns: z.record(z.string(), z.string()).default({}),
      }),
    ),
    weathers: z.array(conditionSchema),
    omens: z.array(conditionSchema),
  }),
  data,
)

export const LONG_STORMS = flagRule({
  key: 'long-storms',
  label: 'The storm that ends a cycle lasts three days',
  group: 'Travel',
  hint: 'Day 58 brings foul weather, day 59 a flood and day 60 a landslide.',
  fallback: false,
})

type Cycle = ReturnType<typeof almanac>['cycles'][number]

/** Undefined on a calendar that is not Fenestra's. */
export function cycleOn(table: Table, day: number): Cycle | undefined {
  const { month } = table.calendar.dateOf(day)
  return almanac().cycles.find(({ name }) => name === month)
}

export const temperatureOn = (table: Table, day: number): Temperature =>
  cycleOn(table, day)?.temperature ?? 'mild'

export const conditionsNamed = (labels: string[]): Condition[] =>
  [...almanac().weathers, ...almanac().omens].filter(({ label }) => labels.includes(label))

const ALL_DAY = [0, 1, 2, 3]

export function omensOn(table: Table, day: number): Omen[] {
  const cycle = cycleOn(table, day)
  if (!cycle) return []
  const date = table.calendar.dateOf(day).day
  const storm: Record<number, string> = table.houseRule(LONG_STORMS)
    ? { 58: cycle.herald, 59: 'Flood', 60: 'Landslide' }
    : { 60: 'Storm' }
  const due = [storm[date] ?? '', cycle.eclipse?.day === date ? 'Eclipse' : '']
  if (!due.some(Boolean)) return []
  return conditionsNamed(due).map(({ label, icon, isDark, blocksWay }) => ({
    label,
    icon,
    watches: isDark ? (cycle.eclipse?.watches ?? []) : blocksWay ? [0] : ALL_DAY,
  }))
}
