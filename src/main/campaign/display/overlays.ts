/** What is laid over the stage: the date, the turn order, supplies, rolls and panels. */
import type { Character } from '@main/rules/core/character'
import { isDown } from '@main/rules/core/incapacity'
import { sideOf } from '@shared/characters'
import type { Extra, Showing } from '@shared/display/settings'
import type { Overlays } from '@shared/display/view'
import type { Figure } from '@shared/map/drawing'
import type { CampaignTable } from '../core/campaign-table'
import { roundName } from '../core/rounds'
import { publicDrawing } from '../map/public'
import { sceneInUse, tokens } from '../map/records'
import { clockView, suppliesView } from '../road/status'

const ROLLS_SHOWN = 3
const ENTRIES_SEARCHED = 40

/** Those outside the party who have a token somewhere, and whom the players cannot see. */
function unseenCharacters(table: CampaignTable, showing: Showing, onStage: Figure[]): Character[] {
  const { records } = table
  const sceneId = showing.kind === 'scene' ? showing.id : sceneInUse(records)?.id
  const figures =
    sceneId && showing.kind !== 'scene' ? publicDrawing(table, sceneId).figures : onStage
  const seen = new Set(figures.map(({ id }) => id))
  const ids = records
    .all(tokens)
    .filter(({ characterId, isHidden }) => (sceneId ? !seen.has(characterId) : isHidden))
    .map(({ characterId }) => characterId)
  return [...new Set(ids)]
    .flatMap((id) => table.find(id) ?? [])
    .filter((character) => sideOf(character) !== 'party')
}

function turnsOf(table: CampaignTable, unseen: Character[]): Overlays['turns'] {
  if (!table.fight) return null
  const { fighters, acting } = table.ruleset.flow.tracker(table)
  const order = fighters
    .filter(({ id }) => !unseen.some((character) => character.id === id))
    .map(({ id, badge }) => {
      const character = table.character(id)
      const side = sideOf(character)
      return {
        name: character.name,
        icon: character.icon,
        side,
        badge: side === 'party' ? badge : undefined,
        isActing: id === acting,
        isDown: isDown(table, character),
      }
    })
  return { heading: roundName(table.ruleset, table.fight.round), order }
}

function rollsOf({ store }: CampaignTable, unseen: Character[]): Overlays['rolls'] {
  return store.log
    .latest(ENTRIES_SEARCHED)
    .filter(({ kind, audience }) => audience === 'everyone' && ['roll', 'fight'].includes(kind))
    .filter(({ text, who }) =>
      unseen.every(({ id, name }) => !text.includes(name) && !who.some((one) => one.id === id)),
    )
    .slice(-ROLLS_SHOWN)
    .map(({ id, text }) => ({ id, text }))
}

function dateOf(table: CampaignTable): Overlays['date'] {
  const { fullDate, moment, sky } = clockView(table)
  return { day: fullDate, moment, sky }
}

export function overlaysOf(
  table: CampaignTable,
  { extras, showing }: { extras: Extra[]; showing: Showing },
  onStage: Figure[],
): Overlays {
  const { ruleset } = table
  const has = (extra: Extra): boolean => extras.includes(extra)
  const namesAnyone = has('rolls') || (has('turns') && table.fight !== null)
  const unseen = namesAnyone ? unseenCharacters(table, showing, onStage) : []
  return {
    date: has('date') ? dateOf(table) : null,
    turns: has('turns') ? turnsOf(table, unseen) : null,
    supplies: has('supplies') ? suppliesView(table) : [],
    rolls: has('rolls') ? rollsOf(table, unseen) : [],
    panels: has('panels') ? (ruleset.views.publicPanels?.(table) ?? []) : [],
  }
}
