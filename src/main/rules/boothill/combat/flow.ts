import type { Button } from '@shared/calls'
import type { Tracker } from '@shared/blocks'
import { total } from '@shared/explained'
import { capitalised, count, numeral, ordinal } from '@shared/words'
import { fighters } from '../../core/table'
import type { TurnFlow } from '../../core/turn-flow'
import { entersProne } from '../character/gear'
import { defeatOf, isStanding } from '../character/strength'
import { turnOf, turnSchema, PHASES, turnsSchema } from '../model/game'
import type { BootHill, Character, Table } from '../model/game'
import { weaponsOf } from '../model/goods'
import { aftermath } from './aftermath'
import { BLOWS_A_TURN } from './brawl'
import { firstShotTerms, inHand, speedOf } from './gunplay'
import { move, paceOf, reach } from './movement'
import { likeliestBlow } from './punch'
import { canFire } from './shooting'
import { playRound, tactics } from './tactics'
import { brawlSpeed } from './turn'

/** One fighter's entry in a phase. The lowest rank comes first, and the fewest `done` acts next. */
interface Entry {
  rank: number
  done: number
  badge?: string
  note?: string
  spent: boolean
}

const placeIn = (order: string[], { id }: Character): number =>
  order.includes(id) ? order.indexOf(id) : order.length

function entryOf(table: Table, turns: BootHill['turns'], person: Character): Entry {
  const { shots, reloaded, blows, pace } = turnOf(table, person)
  if (turns.phase === 'movement') {
    const rank = placeIn(turns.movers, person)
    const note = pace ? paceOf(table, person).name : undefined
    return {
      rank,
      done: 0,
      badge: turns.movers.length > 0 ? ordinal(rank + 1) : undefined,
      note,
      spent: pace !== null || !isStanding(person),
    }
  }
  if (turns.phase === 'brawling') {
    return {
      rank:
        turns.brawlers.length > 0 ? placeIn(turns.brawlers, person) : -brawlSpeed(table, person),
      done: blows,
      badge: numeral(speedOf(person.sheet)),
      note: blows > 0 ? `${blows} of ${BLOWS_A_TURN} rounds` : undefined,
      spent: blows >= BLOWS_A_TURN || !isStanding(person),
    }
  }
  const firstShot = total(firstShotTerms(table, person))
  const isOut = shots >= (inHand(person.sheet)?.shots ?? 0) || reloaded > 0
  return {
    rank: -firstShot,
    done: turns.firing === person.id ? -1 : Math.min(1, shots),
    badge: numeral(firstShot),
    note: [
      weaponsOf(person.sheet)[0]?.name,
      pace,
      shots > 0 && `${count(shots, 'shot')} fired`,
      reloaded > 0 && 'reloading',
    ]
      .filter(Boolean)
      .join(' · '),
    spent: isOut || !canFire(table, person),
  }
}

function tracker(table: Table): Tracker {
  const { turns = turnsSchema.parse({}), round = 1 } = table.fight ?? {}
  const entries = fighters(table)
    .map((person) => ({ person, ...entryOf(table, turns, person) }))
    .sort((one, other) => one.rank - other.rank)
  const [next] = entries.filter(({ spent }) => !spent).sort((one, other) => one.done - other.done)
  const phases = PHASES.map((phase): Button => ({
    label: capitalised(phase),
    call: { id: phase },
    instant: true,
    look: phase === turns.phase ? 'chosen' : undefined,
  }))
  return {
    heading: `Turn ${round}`,
    phase: capitalised(turns.phase),
    unit: turns.phase === 'movement' ? undefined : 'speed',
    fighters: entries.map(({ person, badge, note, spent }) => ({
      id: person.id,
      badge,
      note: defeatOf(person.sheet) ?? note,
      spent,
    })),
    acting: next?.person.id ?? null,
    buttons: [
      ...phases,
      { label: 'Next turn', key: 'n', instant: true, call: { id: 'next-turn' } },
    ],
  }
}

/** Blows are being traded now, or were and no gun has gone off. */
const isFistFight = ({ fight }: Table): boolean =>
  fight?.turns.phase === 'brawling' ||
  (fight?.turns.phase === 'movement' && fight.turns.hasBlows && !fight.turns.hasGunfire)

function seat({ fight }: Table, person: Character): void {
  if (fight) fight.turns.figures[person.id] = turnSchema.parse({ isProne: entersProne(person) })
}

export const flow: TurnFlow<BootHill> = {
  turns: turnsSchema,
  *begin(table) {
    for (const person of fighters(table)) seat(table, person)
  },
  *join(table, person) {
    seat(table, person)
  },
  leave({ fight }, { id }) {
    if (!fight) return
    const staying = Object.entries(fight.turns.figures).filter(([other]) => other !== id)
    for (const [, figure] of staying) {
      if (figure.held?.by === id) figure.held = null
      if (figure.target === id) Object.assign(figure, { target: null, drawn: null })
    }
    fight.turns.figures = Object.fromEntries(staying)
  },
  end: aftermath,
  tracker,
  engage(table, actor, target) {
    const isArmed = inHand(actor.sheet)?.ammunition !== undefined
    const isBrawl = isFistFight(table) || !isArmed
    const id = turnOf(table, actor).held ? 'grapple' : isBrawl ? 'punch' : 'shoot'
    return {
      id,
      actor: actor.id,
      answers: { target: target.id, ...(id === 'punch' && likeliestBlow(actor)) },
    }
  },
  reach,
  move,
  playRound,
  tactics,
}
