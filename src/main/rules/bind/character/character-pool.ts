import { folded } from '@shared/words'
import { objection, pickCharacter, title } from '../../core/ask'
import type { Character, CharacterAction, Table } from '../model/game'
import { hp, maxFp } from './pools'

/** The same player's other characters, or everyone in reserve if no player is named. */
export const poolOf = (table: Table, { player }: Character): Character[] =>
  table
    .characters('reserve')
    .filter(
      (who) =>
        !who.sheet.isDead && (!player || !who.player || folded(who.player) === folded(player)),
    )

/** At 1 HP, the book suggests taking another character for the rest of the night. */
export const shouldSwap = (who: Character): boolean =>
  who.role === 'player' && (who.sheet.isDead || (who.sheet.wounds > 0 && hp(who.sheet) === 1))

export const swapAction: CharacterAction = {
  id: 'swap',
  label: 'Swap for another character',
  icon: 'body-swapping',
  group: 'Health',
  needs: 'nothing',
  offer: (_, who) => (shouldSwap(who) ? {} : undefined),
  *run(table, who) {
    yield* title(`${who.name} steps back`)
    const none = `${who.name}’s player has nobody in their pool. Make a reserve in the Troupe tab.`
    const next = yield* pickCharacter({
      key: 'next',
      label: 'In their place',
      from: poolOf(table, who),
      none,
    })
    if (table.fight?.fighters.includes(who.id))
      yield* objection(table, 'mid-fight', `${who.name} is in the middle of a fight.`)
    Object.assign(next, { role: 'player', presence: 'present' })
    if (who.sheet.isDead) {
      next.sheet.storyPoints = Math.max(5, maxFp(table, who))
      who.role = 'reserve'
    } else who.presence = 'convalescing'
    const why = who.sheet.isDead
      ? `with ${next.sheet.storyPoints} Story Points`
      : 'who goes to the healers'
    table.log({
      kind: 'character',
      audience: 'everyone',
      text: `${next.name} takes over from ${who.name}, ${why}.`,
      who: [who, next],
    })
  },
}
