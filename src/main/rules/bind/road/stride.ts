/** How far an Interval's march goes without EP. */
import { nonZero, total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { count } from '@shared/words'
import { confirm, say } from '../../core/ask'
import { dayOf } from '../../core/calendar/calendar'
import { EVENING } from '../../core/calendar/watches'
import { flagRule } from '../../core/house-rules'
import { storeOf } from '../../core/items/supplies'
import type { Procedure } from '../../core/procedure'
import type { Ground, Light, Outing, Stride } from '../../core/travel'
import { TORCH } from '../inventory/belongings'
import type { Bind, Table } from '../model/game'
import { conditionsNamed, temperatureOn } from '../model/seasons'
import type { Condition } from '../model/seasons'
import { FORAGING, NO_LANDMARK, UNDERGROUND } from './habits'
import { forage, navigate } from './woodcraft'

export const ROAD_PACE = 5

const TORCHES_A_BAND = 3
const TRAVELLERS_A_BAND = 5

export const ROUGH_GOING = flagRule({
  key: 'rough-going',
  label: 'Off the road, mountains and marsh halve the pace',
  group: 'Travel',
  hint: 'Our own ruling. The books take off one mile whatever the ground.',
  fallback: true,
})

export const light: Light<Bind> = {
  ...storeOf(TORCH, 'torch'),
  neededBy: (travellers) => TORCHES_A_BAND * Math.ceil(travellers / TRAVELLERS_A_BAND),
}

/** The weather and omens that reach a group. */
export const conditionsOver = ({ habits, weather, omens }: Outing<Bind>): Condition[] =>
  habits.includes(UNDERGROUND) ? [] : conditionsNamed([weather, ...omens])

/** Miles are taken off first, and then each hindrance halves what is left. */
export function strideOver(
  table: Table,
  { terrain, isRoad }: Ground,
  conditions: Condition[] = [],
  delays: Term[] = [],
): Term[] {
  const terms = nonZero([
    { source: 'Road pace', value: ROAD_PACE },
    { source: 'Off the road', value: isRoad ? 0 : -1 },
    ...conditions.map(({ label, milesLost }) => ({ source: label, value: -milesLost })),
    ...delays,
  ])
  const slow = (source: string, to: (miles: number) => number): void =>
    void terms.push({ source, value: to(total(terms)) - total(terms) })
  const halved = (miles: number): number => Math.round(miles / 2)
  const isRough = !isRoad && (terrain === 'mountains' || terrain === 'marsh')
  if (isRough && table.houseRule(ROUGH_GOING)) slow('Rough going', halved)
  for (const { label, halvesPace, blocksWay } of conditions) {
    if (halvesPace) slow(label, halved)
    if (blocksWay) slow(label, () => 0)
  }
  if (total(terms) < 0) slow('At a standstill', () => 0)
  return terms
}

function isDark(table: Table, outing: Outing<Bind>): boolean {
  if (outing.habits.includes(UNDERGROUND)) return true
  if (conditionsOver(outing).some((condition) => condition.isDark)) return true
  return outing.watch >= EVENING && temperatureOn(table, dayOf(table.now)) !== 'scorching'
}

/** Returns the miles lost for want of torches: all but 2 with none, and one less for each. */
function* lightTheWay(table: Table, outing: Outing<Bind>): Procedure<number> {
  const fallback = isDark(table, outing)
  const darkness = { key: outing.key('dark'), label: 'Dark: needs torches', tucked: !fallback }
  const needed = light.neededBy(outing.members.length)
  if (!(yield* confirm({ ...darkness, fallback })) || needed === 0) return 0

  const burnt = outing.use(light, needed)
  const torchCount = count(burnt, light.one, light.many)
  if (burnt === needed) {
    table.log({
      kind: 'supplies',
      audience: 'everyone',
      text: `${outing.name} burns ${torchCount}.`,
    })
    return 0
  }
  const text = `Short of light, with ${burnt} of ${needed} torches: extra miles cost double.`
  table.log({ kind: 'supplies', audience: 'everyone', text, tone: 'bad' })
  outing.note({ text, brief: 'No light', tone: 'bad' })
  return TORCHES_A_BAND - Math.floor((TORCHES_A_BAND * burnt) / needed)
}

export function* setOut(table: Table, outing: Outing<Bind>): Procedure<Stride> {
  const { activity, habits } = outing
  const forages = activity !== 'rest' && habits.includes(FORAGING)
  const isDelayed = forages && (yield* forage(table, outing)) !== 'tie'
  if (activity !== 'march') return { terms: [] }

  table.memory.city = null
  const gloom = yield* lightTheWay(table, outing)
  const isLost = habits.includes(NO_LANDMARK) && !outing.ground.isRoad
  if (habits.includes(NO_LANDMARK) && !isLost)
    yield* say('On a road, nobody has to navigate.', 'faint')
  const delays = [
    { source: 'Foraging', value: isDelayed ? -1 : 0 },
    { source: 'Darkness', value: -gloom },
  ]
  return {
    terms: strideOver(table, outing.ground, conditionsOver(outing), delays),
    strain: gloom > 0 ? 2 : 1,
    headway: isLost ? yield* navigate(table, outing) : undefined,
  }
}
