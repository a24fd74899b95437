/** What is laid over the stage: the date, the turn order, supplies, rolls and panels. */
import { isDown } from '@main/rules/core/incapacity'
import { sideOf } from '@shared/characters'
import type { Extra } from '@shared/display/settings'
import type { Overlays } from '@shared/display/view'
import { partyColours } from '../characters/colours'
import type { CampaignTable } from '../core/campaign-table'
import { roundName } from '../core/rounds'
import { clockView, suppliesView } from '../road/status'
import { toldTo } from './log'
import { publicParty } from './party'
import { PlayersSight } from './sight'
import { inPublicWords } from './words'

const ROLLS_SHOWN = 3
const ENTRIES_SEARCHED = 40

function turnsOf(table: CampaignTable): Overlays['turns'] {
  if (!table.fight) return null
  const { fighters, acting, unit, phase } = table.ruleset.flow.tracker(table)
  const sight = new PlayersSight(table)
  const colours = partyColours(table)
  const order = fighters
    .filter(({ id }) => sight.sees(table.character(id)))
    .map(({ id, badge }) => {
      const character = table.character(id)
      const side = sideOf(character)
      return {
        name: character.name,
        icon: character.icon,
        side,
        colour: colours.get(id),
        badge: side === 'party' && badge ? [badge, unit].join(' ').trim() : undefined,
        isActing: id === acting,
        isDown: isDown(table, character),
      }
    })
  return { heading: roundName(table.ruleset, table.fight.round), phase, order }
}

function rollsOf({ store }: CampaignTable): Overlays['rolls'] {
  return toldTo('everyone', store.log.latest(ENTRIES_SEARCHED))
    .filter(({ kind, weight }) => kind === 'roll' || kind === 'fight' || weight)
    .slice(-ROLLS_SHOWN)
    .map(({ id, text, weight }) => ({ id, text, weight }))
}

function dateOf(table: CampaignTable): Overlays['date'] {
  const { fullDate, moment, sky } = clockView(table)
  return { day: fullDate, moment, sky }
}

export function overlaysOf(table: CampaignTable, extras: Extra[]): Overlays {
  const { ruleset } = table
  const has = (extra: Extra): boolean => extras.includes(extra)
  return inPublicWords({
    date: has('date') ? dateOf(table) : null,
    turns: has('turns') ? turnsOf(table) : null,
    party: has('party') ? publicParty(table) : [],
    supplies: has('supplies') ? suppliesView(table) : [],
    rolls: has('rolls') ? rollsOf(table) : [],
    panels: has('panels') ? (ruleset.views.publicPanels?.(table) ?? []) : [],
  })
}
