/** Where a group sleeps, who keeps watch, and who eats. */
import { LODGING_NAMES, LODGINGS } from '@shared/road/hexes'
import { count, rollCall } from '@shared/words'
import { askNumber, choose, say, toggles } from '../ask'
import { NIGHT } from '../calendar/watches'
import type { Character } from '../character'
import type { Procedure } from '../procedure'
import type { Game } from '../table'
import type { Outing } from '../travel'
import { placeOf, siteOf, subjectOf, vigilOf } from './groups'
import { FOLLOW_UPS } from './road'
import type { Road } from './road'
import { eats, enterInDiary, serveFodder, serveMeal, sharedPacks } from './stores'

/** The answer becomes the group's habit, unless it is about this one place or one night's board. */
export function* findLodging<G extends Game>(road: Road<G>, outing: Outing<G>): Procedure {
  const site = siteOf(road, outing.group)
  const isOwnChoice = !site && (placeOf(road, outing.group)?.lodging ?? 'camp') === 'camp'
  const usual = outing.lodging
  outing.lodging = yield* choose({
    key: outing.key('lodging'),
    label: '',
    options: LODGINGS.map((value) => ({ value, label: LODGING_NAMES[value] })),
    fallback: usual,
    tucked: outing.watch !== NIGHT,
  })
  if (site) site.lodging = outing.lodging
  if (isOwnChoice && outing.lodging !== usual && outing.lodging !== 'board')
    Object.assign(outing.group, { lodging: outing.lodging, home: null })
}

/** A new division is kept for the nights that follow. */
export function* shareVigil<G extends Game>(
  road: Road<G>,
  { group, members, key }: Outing<G>,
): Procedure<Record<string, number>> {
  const { vigil } = road.travel
  if (!vigil) return {}
  const usual = vigilOf(road, group)
  const shares: Record<string, number> = {}
  for (const { id, name } of members.filter((who) => who.id in usual)) {
    shares[id] = yield* askNumber({
      key: key(`vigil-${id}`),
      label: name,
      row: `Vigil: ${vigil.shares} ${vigil.unit} to share`,
      min: 0,
      max: vigil.shares,
      fallback: usual[id],
    })
    if (shares[id] !== usual[id]) group.vigil = shares
  }
  const watchers = members.filter(({ id }) => shares[id])
  const sum = watchers.reduce((all, { id }) => all + (shares[id] ?? 0), 0)
  if (sum > 0 && sum !== vigil.shares) yield* say(`The shares come to ${sum}.`, 'warn')
  const verb = watchers.length > 1 ? 'keep' : 'keeps'
  const text = `${rollCall(watchers) || 'Nobody'} ${verb} the vigil.`
  road.table.log({
    kind: 'travel',
    audience: 'everyone',
    text,
    who: watchers,
    tone: sum > 0 ? undefined : 'warn',
  })
  return shares
}

/** Returns those who go hungry. */
export function* eatSupper<G extends Game>(
  road: Road<G>,
  outing: Outing<G>,
): Procedure<Character<G['sheet']>[]> {
  const { table, travel } = road
  const { members, lodging, name } = outing
  const eaters = members.filter((who) => eats(road, who))
  const portion = travel.rationsADay(table)
  if (lodging === 'board' || eaters.length === 0 || portion === 0) return []

  const fed = yield* toggles({
    key: outing.key('fed'),
    label: 'Fed some other way today',
    options: eaters.map(({ id, name: label }) => ({ value: id, label })),
    tucked: true,
  })
  const diners = eaters.filter(({ id }) => !fed.includes(id))
  const shared = sharedPacks(road, outing.group)
  const hungry = serveMeal(road, shared, diners)
  const used = (diners.length - hungry.length) * portion + serveFodder(road, shared, members)
  const { one, many } = travel.food
  enterInDiary(road, travel.food, { used, short: hungry.length * portion })
  if (used > 0) {
    const tallies = [{ verb: 'ate' as const, what: many, amount: used }]
    table.log({
      kind: 'supplies',
      audience: 'everyone',
      text: `${name} eats ${count(used, one, many)}.`,
      tallies,
    })
  }
  if (hungry.length > 0) {
    const { names, isPlural } = subjectOf(hungry, eaters)
    const text = `No food: ${names} ${isPlural ? 'go' : 'goes'} hungry.`
    const call = { id: FOLLOW_UPS.stockUp, answers: { group: outing.group.id } }
    table.log({
      kind: 'supplies',
      audience: 'everyone',
      text,
      who: hungry,
      tone: 'bad',
      button: { label: 'Stock up', call },
    })
    outing.note({ text, brief: 'No food', tone: 'bad' })
  }
  return hungry
}
