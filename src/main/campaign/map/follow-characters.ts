/** Tokens come and go as their characters do. */
import type { Character } from '@main/rules/core/character'
import { isAt } from '@main/rules/core/location'
import { sideOf } from '@shared/characters'
import { centreOf } from '@shared/geometry/grid'
import { followReturns, isInPlay } from '../characters/whereabouts'
import type { CampaignTable } from '../core/campaign-table'
import { recordsOf } from '../core/records'
import { bringOn } from './arrivals'
import { partId, sceneAt, tokens } from './records'
import { pieceOf, stir } from './tokens'

/** Those who have come into play, or gone somewhere else. */
function arrivalsIn(table: CampaignTable): Character[] {
  const { records } = table
  const { characters } = recordsOf(table.ruleset)
  const arrivals = records.addedAndRemoved(characters).added.map((id) => table.character(id))
  for (const { value: who, was } of records.editsOf(characters)) {
    if (!who) continue
    if (was.at && !isAt(who, was.at)) {
      // The party's stay, to show where it stood when it comes back.
      if (sideOf(who) !== 'party') records.remove(tokens, partId(was.at.id, who.id))
      arrivals.push(who)
    } else if (who.at && (!was.at || !isInPlay(was))) arrivals.push(who)
  }
  return arrivals.filter(isInPlay)
}

export function followCharacters(table: CampaignTable): void {
  const { records } = table
  followReturns(table)
  for (const arrivals of Map.groupBy(arrivalsIn(table), ({ at }) => at?.id).values()) {
    const scene = sceneAt(records, arrivals[0]?.at)
    if (!scene) continue
    const site = { records, table, scene }
    const newcomers = arrivals.filter(({ id }) => !pieceOf(site, id))
    const cell = table.onMap?.cell
    if (newcomers.length > 0) bringOn(site, newcomers, cell && { at: centreOf(scene.grid, cell) })
    stir(records)
  }
}
