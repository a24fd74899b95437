/** What is laid over the stage: the date, the turn order, supplies, rolls and panels. */
import type { Character } from '@main/rules/core/character'
import { sideOf } from '@shared/characters'
import type { Extra, Showing } from '@shared/display/settings'
import type { Overlays } from '@shared/display/view'
import type { Figure } from '@shared/map/drawing'
import type { Context } from '../core/context'
import { roundName } from '../core/rounds'
import { publicDrawing } from '../map/public'
import { sceneInUse, tokens } from '../map/records'
import { clockView, suppliesView } from '../road/status'

const ROLLS_SHOWN = 3
const ENTRIES_SEARCHED = 40

/** Those outside the party who have a token somewhere, and whom the players cannot see. */
function unseenCharacters(context: Context, showing: Showing, onStage: Figure[]): Character[] {
  const { draft, table } = context
  const sceneId = showing.kind === 'scene' ? showing.id : sceneInUse(draft)?.id
  const figures =
    sceneId && showing.kind !== 'scene' ? publicDrawing(context, sceneId).figures : onStage
  const seen = new Set(figures.map(({ id }) => id))
  const ids = draft
    .all(tokens)
    .filter(({ characterId, isHidden }) => (sceneId ? !seen.has(characterId) : isHidden))
    .map(({ characterId }) => characterId)
  return [...new Set(ids)]
    .flatMap((id) => table.find(id) ?? [])
    .filter((character) => sideOf(character) !== 'party')
}

function turnsOf({ ruleset, table }: Context, unseen: Character[]): Overlays['turns'] {
  if (!table.fight) return null
  const { fighters, acting } = ruleset.flow.tracker(table)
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
        isDown: ruleset.views.standing(table, character).isDown,
      }
    })
  return { heading: roundName(ruleset, table.fight.round), order }
}

function rollsOf({ store }: Context, unseen: Character[]): Overlays['rolls'] {
  return store.log
    .latest(ENTRIES_SEARCHED)
    .filter(({ kind, audience }) => audience === 'everyone' && ['roll', 'fight'].includes(kind))
    .filter(({ text, who }) =>
      unseen.every(({ id, name }) => !text.includes(name) && !who.some((one) => one.id === id)),
    )
    .slice(-ROLLS_SHOWN)
    .map(({ id, text }) => ({ id, text }))
}

function dateOf(context: Context): Overlays['date'] {
  const { fullDate, moment, sky } = clockView(context)
  return { day: fullDate, moment, sky }
}

export function overlaysOf(
  context: Context,
  { extras, showing }: { extras: Extra[]; showing: Showing },
  onStage: Figure[],
): Overlays {
  const { ruleset, table } = context
  const has = (extra: Extra): boolean => extras.includes(extra)
  const namesAnyone = has('rolls') || (has('turns') && table.fight !== null)
  const unseen = namesAnyone ? unseenCharacters(context, showing, onStage) : []
  return {
    date: has('date') ? dateOf(context) : null,
    turns: has('turns') ? turnsOf(context, unseen) : null,
    supplies: has('supplies') ? suppliesView(context) : [],
    rolls: has('rolls') ? rollsOf(context, unseen) : [],
    panels: has('panels') ? (ruleset.views.publicPanels?.(table) ?? []) : [],
  }
}
