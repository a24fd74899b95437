/** What a new player's character goes through, however their traits were come by. */
import { capitalised, folded, signed } from '@shared/words'
import { askText } from '../../core/ask'
import { askName } from '../../core/ask-name'
import type { Procedure } from '../../core/procedure'
import type { Table } from '../model/game'
import type { Race } from '../model/races'
import type { Sheet } from '../model/sheet'
import { ATTRIBUTES, SHORT_NAMES } from '../model/traits'
import { record } from './narrate'

export const CODES = [
  'Chronicler',
  'Conqueror',
  'Jester',
  'Noble',
  'Paladin',
  'Rebel',
  'Tribalist',
  'Wanderer',
]

export function applyRace(sheet: Sheet, { name, adjustments, age: [base, perPoint] }: Race): void {
  sheet.race = name
  for (const attribute of ATTRIBUTES) sheet[attribute] += adjustments[attribute] ?? 0
  sheet.age =
    base + perPoint * ATTRIBUTES.reduce((sum, attribute) => sum + Math.max(0, sheet[attribute]), 0)
}

export function* enlist(table: Table, race: Race, sheet: Sheet): Procedure {
  const fallback = capitalised(`${race.name} ${sheet.concept.toLowerCase()}`.trim())
  const name = yield* askName(fallback)
  const player = yield* askText({ key: 'player', label: 'Player', fallback: '' })
  const hasOneInPlay = table
    .characters('player')
    .some((who) => player && folded(who.player) === folded(player))
  const who = table.add({
    name,
    player,
    icon: race.icon,
    role: hasOneInPlay ? 'reserve' : 'player',
    sheet,
  })
  const traits = ATTRIBUTES.map(
    (attribute) => `${SHORT_NAMES[attribute]} ${signed(sheet[attribute])}`,
  ).join(', ')
  const place = hasOneInPlay ? `${player}’s pool` : 'the troupe'
  record(
    table,
    'character',
    who,
    `${name} joins ${place}: ${fallback.toLowerCase()}, aged ${sheet.age}. ${traits}.`,
  )
}
