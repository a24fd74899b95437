import type { Button } from '@shared/calls'
import type { Tracker } from '@shared/blocks'
import { numeral } from '@shared/words'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { isStanding, whyNotAct } from './action-points'
import { nerveOf } from './morale'
import { isPackAnimal, nextToAct, priority, queued, seating } from './order'

function noteOn(table: Table, who: Character): string | undefined {
  const turn = turnOf(table, who)
  const incapacity = table.ruleset.incapacity(table, who)
  if (incapacity) return incapacity
  const nerve = nerveOf(table, who)
  if (nerve && nerve !== 'attacks') return nerve
  if (turn?.wardId) return `guards ${table.find(turn.wardId)?.name}`
  if (turn?.mayActSlowly) return 'acts last'
}

/** In the order that they could interrupt one another. */
export function tracker(table: Table): Tracker {
  const acting = nextToAct(table)
  const nextRound: Button = {
    label: 'Next round',
    call: { id: 'next-round' },
    key: 'N',
    instant: true,
    look: acting ? undefined : 'primary',
  }
  const rank = (who: Character): number => (isStanding(table, who) ? Number(isPackAnimal(who)) : 2)
  return {
    unit: 'AP',
    hasNoTurns: true,
    heading: `Round ${table.fight?.round ?? 1}`,
    fighters: seating(table)
      .sort((one, other) => rank(one) - rank(other) || priority(table, one, other))
      .map((who) => ({
        id: who.id,
        badge: isStanding(table, who) ? numeral(turnOf(table, who)?.ap ?? 0) : undefined,
        note: noteOn(table, who),
        spent: whyNotAct(table, who) !== undefined,
      })),
    acting: queued(table)[0]?.attacker.id ?? acting?.id ?? null,
    buttons: [nextRound],
  }
}
