import { refuse } from '@shared/refusal'
import { listed, rollCall, signed } from '@shared/words'
import type { Action } from '../../core/action'
import { askNumber, objection, pickCharacters, roll, say, title } from '../../core/ask'
import { isPc, thrownBy } from '../../core/character'
import { offerIf } from '../../core/offer'
import type { Procedure } from '../../core/procedure'
import type { Character, Table } from '../model/game'
import { ALL_PROGRESSIONS, HIGHEST_LEVEL, PROGRESSIONS, xpToEnd } from '../model/progressions'
import { classOf, grown, isDead, levelOf, levelsDue } from './numbers'

export const MOST_XP = 1e10

/** Split evenly, and rounded down. */
export function* shareXp(table: Table, players: Character[], fallback?: number): Procedure {
  const label = `XP to share between ${rollCall(players)}`
  const amount = Math.floor(
    (yield* askNumber({ key: 'xp', label, min: 0, max: 1e9, fallback })) / players.length,
  )
  if (amount === 0) return
  for (const { sheet } of players) sheet.xp = Math.min(MOST_XP, sheet.xp + amount)
  const news = { kind: 'character', audience: 'everyone', tone: 'good' } as const
  table.log({
    ...news,
    text: `${rollCall(players)} ${players[1] ? 'each gain' : 'gains'} ${amount} XP.`,
    who: players,
    tallies: players.map((who) => ({ verb: 'gained', what: 'XP', amount, who })),
  })
  for (const player of players.filter(({ sheet }) => levelsDue(table, sheet) > 0)) {
    const button = { label: 'Level up', call: { id: 'level-up', actor: player.id } }
    table.log({ ...news, text: `${player.name} can level up.`, who: [player], button })
  }
}

export function whyNoLevel(table: Table, { name, sheet }: Character): string | undefined {
  const gains = classOf(table, sheet)?.gains
  if (!gains || levelsDue(table, sheet) > 0) return undefined
  return `${name} has ${sheet.xp} XP, and level ${levelOf(sheet) + 1} takes ${xpToEnd(gains, levelOf(sheet))}.`
}

function* levelUp(table: Table, actor: Character): Procedure {
  const { sheet } = actor
  const { gains } = classOf(table, sheet) ?? refuse(`${actor.name} has no class to advance in.`)
  if (levelOf(sheet) >= HIGHEST_LEVEL) refuse(`Level ${HIGHEST_LEVEL} is the highest.`)
  yield* title(`${actor.name} levels up`)
  const reason = whyNoLevel(table, actor)
  if (reason) yield* objection(table, 'no-xp', reason)

  const before = ALL_PROGRESSIONS.map((each) => grown(table, sheet, each))
  do {
    const label = `Hit points for level ${levelOf(sheet) + 1}`
    const { total } = yield* roll({
      key: 'hit-die',
      label,
      dice: `1d${gains.hp}`,
      ...thrownBy(actor),
    })
    sheet.hpRolls.push(total)
  } while (levelsDue(table, sheet) > 0)
  const gained = ALL_PROGRESSIONS.flatMap((each, index) => {
    const gain = grown(table, sheet, each) - (before[index] ?? 0)
    return gain > 0 ? `${PROGRESSIONS[each].toLowerCase()} ${signed(gain)}` : []
  })
  const text = `${actor.name} reaches level ${levelOf(sheet)}: ${listed(gained) || 'no gains'}.`
  yield* say(text, 'good')
  table.log({ kind: 'character', audience: 'everyone', text, who: [actor], tone: 'good' })
}

function* awardXp(table: Table): Procedure {
  const players = table.characters('player').filter((each) => !isDead(table, each))
  const sharers = yield* pickCharacters({
    key: 'who',
    label: 'Who shares it',
    from: players,
    fallback: players.filter(({ presence }) => presence === 'present'),
  })
  if (sharers.length === 0) refuse('There is nobody to share the XP.')
  yield* shareXp(table, sharers)
}

export const advancementActions: Action<Table>[] = [
  {
    id: 'level-up',
    label: 'Level up',
    icon: 'upgrade',
    group: 'Advance',
    needs: 'life',
    isEarned: true,
    offer: (table, actor) => offerIf(isPc(actor) && levelsDue(table, actor.sheet) > 0),
    run: levelUp,
  },
  { id: 'award-xp', label: 'Award XP', icon: 'upgrade', place: 'party', run: awardXp },
]
