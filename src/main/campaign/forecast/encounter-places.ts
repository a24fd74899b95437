/** A prepared encounter can keep its map, and where each foe stands on it. */
import type { Character } from '@main/rules/core/character'
import { refuse } from '@shared/refusal'
import { bestiary, findAnyone } from '../characters/bestiary'
import type { CampaignTable } from '../core/campaign-table'
import { siteOf, tell } from '../map/scenes'
import { pieceOf, placeToken } from '../map/tokens'
import type { Cell } from '@shared/geometry/grid'

interface Placed {
  name: string
  sceneId: string | null
  places: { creature: string; cell: Cell; isHidden: boolean }[]
}

/** A foe who was made up on the spot joins the bestiary. */
function creatureOf(table: CampaignTable, foe: Character): Character {
  const drawn = bestiary(table).find(({ name }) => name === (foe.drawnFrom || foe.name))
  return drawn ?? table.add({ ...foe, role: 'template', pinned: false })
}

/** These foes become the encounter's, in place of any that it had, and go out of play. */
export function keepAsEncounter(
  table: CampaignTable,
  encounter: Placed,
  sceneId: string,
  ids: string[],
): void {
  const site = siteOf(table, sceneId)
  const places = ids.map((id) => {
    const { character, token } = pieceOf(site, id) ?? refuse('That token has gone.')
    if (character.role !== 'foe') refuse(`${character.name} is no foe.`)
    if (table.fight?.fighters.includes(id)) refuse(`${character.name} is in the fight.`)
    const { cell, isHidden } = token
    return { creature: creatureOf(table, character).id, cell, isHidden }
  })
  const foes = [...Map.groupBy(places, ({ creature }) => creature)].map(
    ([creature, { length }]) => ({
      creature,
      count: length,
    }),
  )
  Object.assign(encounter, { sceneId, places, foes })
  for (const id of ids) table.remove(id)
  table.label = `Keep as ${encounter.name}`
  tell(table, `${encounter.name} waits on “${site.scene.name}”, out of play.`)
}

/** Any that have been added since are left to find their own room. Returns those not hiding. */
export function takePlaces(
  table: CampaignTable,
  { sceneId, places }: Placed,
  foes: Character[],
): Character[] {
  if (!sceneId) return foes
  const site = siteOf(table, sceneId)
  const free = [...places]
  const inPlainSight = foes.filter((foe) => {
    const index = free.findIndex(
      ({ creature }) => findAnyone(table, creature)?.name === foe.drawnFrom,
    )
    const [place] = index < 0 ? [] : free.splice(index, 1)
    if (place) placeToken(site, foe.id, place.cell).isHidden = place.isHidden
    return !place?.isHidden
  })
  return inPlainSight.length > 0 ? inPlainSight : foes
}
