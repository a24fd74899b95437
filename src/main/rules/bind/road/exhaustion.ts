/** The EP that an Interval brings and takes away. */
import { nonZero, total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { dayOf } from '../../core/calendar/calendar'
import { EVENING } from '../../core/calendar/watches'
import type { Outing, Toll } from '../../core/travel'
import { wornArmour } from '../inventory/belongings'
import type { Bind, Character, Table } from '../model/game'
import { hasKnack } from '../model/knacks'
import { temperatureOn } from '../model/seasons'
import { EXPOSED, NO_FIRE } from './habits'
import { conditionsOver } from './stride'

export const SLEEPLESS_EP = 3

/** For a day's miles beyond the pace. Humans get two for each EP. */
export const epForMiles = (beyond: number, isHuman: boolean): number =>
  Math.ceil(Math.max(0, beyond) / (isHuman ? 2 : 1))

/** The day's miles are pooled, but EP once charged are never given back. */
function chargeForMiles(outing: Outing<Bind>, who: Character, beyond: number): number {
  const traveller = outing.traveller(who)
  traveller.beyond += beyond
  const due = Math.max(0, epForMiles(traveller.beyond, who.sheet.race === 'human') - traveller.paid)
  traveller.paid += due
  return due
}

function exposure(outing: Outing<Bind>, who: Character): Term[] {
  const { activity, lodging, habits, members, group, watch } = outing
  const hasShelter = activity === 'rest' && members.indexOf(who) < group.sheltered
  const isSafe = !habits.includes(EXPOSED) || lodging !== 'camp' || hasShelter
  if (isSafe || who.sheet.race === 'elf') return []
  const sun = watch >= EVENING ? 0 : wornArmour(who.sheet) ? 2 : 1
  return conditionsOver(outing).map(({ label, exposure: ep, isHeat }) => ({
    source: label,
    value: isHeat ? ep * sun : ep,
  }))
}

/** A watcher still rests, unless the whole vigil is theirs. */
export const isResting = ({ activity }: Outing<Bind>, toll: Toll<Bind>, who: Character): boolean =>
  activity === 'rest' && (toll.vigil[who.id] ?? 0) < SLEEPLESS_EP

const isTooCold = (table: Table, { lodging, habits }: Outing<Bind>): boolean =>
  lodging === 'camp' &&
  habits.includes(NO_FIRE) &&
  temperatureOn(table, dayOf(table.now)) === 'frigid'

/** In the order that they apply: rest cannot shed what the vigil is about to bring. */
export function epTerms(
  table: Table,
  outing: Outing<Bind>,
  toll: Toll<Bind> & { isSleepless: boolean },
  who: Character,
): Term[] {
  const strain = [
    { source: 'Extra miles', value: chargeForMiles(outing, who, toll.beyond) },
    ...exposure(outing, who),
  ]
  const relief = hasKnack(who.sheet, 'Fast Healer') ? 2 : 1
  const recovers = isResting(outing, toll, who) && !isTooCold(table, outing)
  return nonZero([
    ...strain,
    { source: 'Rest', value: recovers ? -Math.min(relief, who.sheet.ep + total(strain)) : 0 },
    { source: 'Vigil', value: toll.vigil[who.id] ?? 0 },
    { source: 'No sleep', value: toll.isSleepless ? SLEEPLESS_EP : 0 },
  ])
}
