/** What a new player's character goes through, however their traits were come by. */
import { capitalised, folded, signed } from '@shared/words'
import { askText, pick } from '../../core/ask'
import { askName } from '../../core/ask-name'
import { stow } from '../../core/items/stacks'
import { newItem } from '../../core/items/supplies'
import type { Procedure } from '../../core/procedure'
import type { Character, Table } from '../model/game'
import { SILVER } from '../model/item'
import type { Race } from '../model/races'
import { CONVICTS_DEBT_SP, HUNTER, rankAt, RANKS, rungOfRank } from '../model/ranks'
import type { Sheet } from '../model/sheet'
import { ATTRIBUTES, SHORT_NAMES } from '../model/traits'
import { record } from './narrate'

export function applyRace(sheet: Sheet, { name, adjustments, age: [base, perPoint] }: Race): void {
  sheet.race = name
  for (const attribute of ATTRIBUTES) sheet[attribute] += adjustments[attribute] ?? 0
  sheet.age =
    base + perPoint * ATTRIBUTES.reduce((sum, attribute) => sum + Math.max(0, sheet[attribute]), 0)
}

/** A newcomer takes the troupe's highest rank. The first of a troupe are convicts. */
function* joinTheGuard(table: Table, sheet: Sheet): Procedure {
  const rungs = table.characters('player').map((who) => rungOfRank(who.sheet))
  const { name } = yield* pick({
    key: 'rank',
    label: 'Rank',
    from: RANKS,
    option: ({ name, earnedBy }) => ({ value: name, label: name, hint: earnedBy }),
    fallback: rankAt(Math.max(rungOfRank(sheet), ...rungs)),
  })
  sheet.rank = name
  if (rungOfRank(sheet) < HUNTER) sheet.debt += CONVICTS_DEBT_SP * SILVER
  stow(sheet.gear, newItem(table, 'black tabard'))
}

/** A `friend` has brought them in with a Story, so they play tonight, for the same player. */
export function* enlist(
  table: Table,
  race: Race,
  sheet: Sheet,
  friend?: Character,
): Procedure<Character> {
  const fallback = capitalised(`${race.name} ${sheet.concept.toLowerCase()}`.trim())
  const name = yield* askName(fallback)
  const player =
    friend?.player ?? (yield* askText({ key: 'player', label: 'Player', fallback: '' }))
  const hasOneInPlay =
    !friend &&
    table.characters('player').some((who) => player && folded(who.player) === folded(player))
  yield* joinTheGuard(table, sheet)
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
  return who
}
