/** Who goes when the party does, and where they then stand.   */
import { pickCharacters } from '@main/rules/core/ask'
import type { Character } from '@main/rules/core/character'
import { canAct, isDead } from '@main/rules/core/incapacity'
import type { Procedure } from '@main/rules/core/procedure'
import { groupOf } from '@main/rules/core/road/whereabouts'
import { fighters, present } from '@main/rules/core/table'
import { sideOf } from '@shared/characters'
import { refuse } from '@shared/refusal'
import { capitalised, rollCall } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { endFightAction } from '../fights/actions'
import { roadOf } from '../road/road-of'
import { bringOn } from './arrivals'
import type { Muster } from './arrivals'
import { partId, tokens } from './records'
import { locationOfSite, placeToken } from './tokens'
import type { Site } from './tokens'
import { wallsOf } from './walls'

export const isOfParty = (who: Character): boolean => sideOf(who) === 'party'

export const partyHere = (table: CampaignTable): Character[] => present(table).filter(isOfParty)

/** The dead stay where they fell. A party that is all dead is still somewhere. */
export function partyAfoot(table: CampaignTable): Character[] {
  const party = partyHere(table)
  const alive = party.filter((who) => !isDead(table, who))
  return alive.length > 0 ? alive : party
}

/** Those of the party who are here, less any whom the GM leaves behind. */
function* askWhoGoes(table: CampaignTable, usual: Character[]): Procedure<Character[]> {
  const party = partyHere(table)
  if (party.length < 2) return party
  const going = yield* pickCharacters({
    key: 'who',
    label: 'Who goes',
    from: party,
    fallback: usual,
    tucked: true,
  })
  return going.length > 0 ? going : refuse('Someone must go.')
}

/** "The troupe enters" or "Pib and Marl enter". */
export function theyDo(table: CampaignTable, movers: Character[], verb: string): string {
  const isAll = table
    .characters('player', 'companion')
    .every((who) => who.presence !== 'present' || isDead(table, who) || movers.includes(who))
  if (isAll && movers.length !== 1) return capitalised(`the ${roadOf(table).partyWord} ${verb}s`)
  return `${rollCall(movers)} ${verb}${movers.length === 1 ? 's' : ''}`
}

export const isContested = (table: CampaignTable): boolean =>
  fighters(table).some((who) => who.role === 'foe' && canAct(table, who))

/** A fight that is won is ended first. One that is not goes along, with all its fighters. */
export function* whoLeaves(table: CampaignTable, usual = partyHere(table)): Procedure<Character[]> {
  if (isContested(table)) return fighters(table)
  if (table.fight) yield* endFightAction.run(table, { id: endFightAction.id })
  return yield* askWhoGoes(table, usual)
}

/** At the muster, or else where they last stood, or else near their own side. */
export function comeOnto(site: Site<CampaignTable>, movers: Character[], muster?: Muster): void {
  const { records, scene, table } = site
  if (!scene.isDrawn) for (const who of movers) who.at = locationOfSite(site)
  const newcomers = (scene.isDrawn ? movers : []).filter(({ id }) => {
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

/** Or the end of the watch would march them out of the dungeon. */
export function halt(table: CampaignTable, party: Character[]): void {
  const road = roadOf(table)
  for (const who of party) groupOf(road, who).isHalted = true
}

/** Put down just anywhere among walls, the party would give away what it then saw. */
export function needsEntrance({ records, scene }: Site, movers: Character[]): boolean {
  const hasStood = movers.some(({ id }) => records.find(tokens, partId(scene.id, id)))
  return !scene.entrance && !hasStood && wallsOf(records, scene.id).length > 0
}
