/** The party coming onto a map, and leaving it. Looking at one moves nobody. */
import type { TableAction } from '@main/rules/core/action'
import { askCell, pick, title, toggles } from '@main/rules/core/ask'
import type { Character } from '@main/rules/core/character'
import { canAct } from '@main/rules/core/incapacity'
import { isOpenGround } from '@main/rules/core/location'
import type { Procedure } from '@main/rules/core/procedure'
import { groundOf, groupOf } from '@main/rules/core/road/whereabouts'
import { fighters, present } from '@main/rules/core/table'
import { sideOf } from '@shared/characters'
import { centreOf } from '@shared/geometry/grid'
import { refuse } from '@shared/refusal'
import { capitalised, rollCall } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { titleOf } from '../core/record-index'
import { endFightAction } from '../fights/actions'
import { roadOf } from '../road/road-of'
import { bringOn } from './arrivals'
import type { Muster } from './arrivals'
import { partId, sceneInUse, scenes, tokens } from './records'
import { siteOf, tell } from './scenes'
import { locationOfSite, placeToken } from './tokens'
import type { Site } from './tokens'
import { wallsOf } from './walls'

const isOfParty = (who: Character): boolean => sideOf(who) === 'party'

export const partyHere = (table: CampaignTable): Character[] => present(table).filter(isOfParty)

/** Those of the party who are here, less any whom the GM leaves behind. */
export function* askWhoGoes(table: CampaignTable): Procedure<Character[]> {
  const party = partyHere(table)
  if (party.length < 2) return party
  const options = party.map(({ id, name }) => ({ value: id, label: name }))
  const fallback = party.map(({ id }) => id)
  const ids = yield* toggles({ key: 'who', label: 'Who goes', options, fallback, tucked: true })
  return ids.length > 0 ? party.filter(({ id }) => ids.includes(id)) : refuse('Someone must go.')
}

/** "The troupe enters" or "Pib and Marl enter". */
export function theyDo(table: CampaignTable, movers: Character[], verb: string): string {
  const isAll = table
    .characters('player', 'companion')
    .every((who) => who.presence !== 'present' || movers.includes(who))
  if (isAll && movers.length !== 1) return capitalised(`the ${roadOf(table).partyWord} ${verb}s`)
  return `${rollCall(movers)} ${verb}${movers.length === 1 ? 's' : ''}`
}

/** A fight that is won is ended first. One that is not goes along, with all its fighters. */
export function* whoLeaves(table: CampaignTable): Procedure<Character[]> {
  const isContested = fighters(table).some((who) => who.role === 'foe' && canAct(table, who))
  if (isContested) return fighters(table)
  if (table.fight) yield* endFightAction.run(table, { id: endFightAction.id })
  return yield* askWhoGoes(table)
}

/** At the muster, or else where they last stood, or else near their own side. */
export function comeOnto(site: Site<CampaignTable>, movers: Character[], muster?: Muster): void {
  const { records, scene, table } = site
  const newcomers = movers.filter(({ id }) => {
    const stood = !muster && records.find(tokens, partId(scene.id, id))
    if (stood) placeToken(site, id, stood.cell)
    return !stood
  })
  bringOn(site, newcomers.filter(isOfParty), muster)
  bringOn(
    site,
    newcomers.filter((who) => !isOfParty(who)),
  )
  table.here = locationOfSite(site)
}

/** A blank map that is made in the face of foes, with no map under them, is meant for them. */
export function layUnderFight(site: Site<CampaignTable>): void {
  const { table } = site
  const cast = present(table)
  const hasFoes = cast.some((who) => who.role === 'foe' && canAct(table, who))
  if (!sceneInUse(table) && (table.fight || (hasFoes && isOpenGround(table.here))))
    comeOnto(site, cast)
}

/** Put down just anywhere among walls, the party would give away what it then saw. */
export function needsEntrance({ records, scene }: Site, movers: Character[]): boolean {
  const hasStood = movers.some(({ id }) => records.find(tokens, partId(scene.id, id)))
  return !scene.entrance && !hasStood && wallsOf(records, scene.id).length > 0
}

export const goToMapAction: TableAction<CampaignTable> = {
  id: 'go-to-map',
  label: 'Go to a map',
  *run(table, { answers }) {
    const scene = yield* pick({
      key: 'map',
      label: 'Map',
      tucked: true,
      from: table.records.all(scenes),
      option: ({ id, name }) => ({ value: id, label: name }),
      none: 'There are no maps yet.',
    })
    const site = siteOf(table, scene.id)
    yield* title(`Go to ${scene.name}`)
    const movers = yield* whoLeaves(table)
    if (answers?.entrance || (movers.length > 0 && needsEntrance(site, movers))) {
      const cell = yield* askCell({ key: 'entrance', label: 'Where they come in' })
      scene.entrance = centreOf(scene.grid, cell)
    }
    comeOnto(site, movers, scene.entrance ? { at: scene.entrance } : undefined)
    tell(table, `${theyDo(table, movers.filter(isOfParty), 'come')} onto the map “${scene.name}”.`)
  },
}

export const leaveMapAction: TableAction<CampaignTable> = {
  id: 'leave-map',
  label: 'Leave the map',
  *run(table) {
    const road = roadOf(table)
    const left = table.records.at(table.here) ?? refuse('They are on no map.')
    const movers = yield* whoLeaves(table)
    const [first] = movers
    const outside = groundOf(road, first ? groupOf(road, first) : road.state.main)
    for (const who of movers) who.at = outside
    table.here = outside
    tell(
      table,
      `${theyDo(table, movers.filter(isOfParty), 'leave')} “${titleOf(left.of, left.value)}”.`,
    )
  },
}
