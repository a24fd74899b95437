/** A round: everyone declares blind, then the actions are carried out in time order. */
import { audienceFor } from '@main/rules/core/audience'
import { refuse } from '@shared/refusal'
import { capitalised, listed, numeral, rollCall } from '@shared/words'
import { nonZero } from '@shared/explained'
import { objection, rollTogether, say } from '../../core/ask'
import { isPc, thrownBy } from '../../core/character'
import { nested } from '../../core/nested'
import type { Procedure } from '../../core/procedure'
import { fighters } from '../../core/table'
import { beginRound } from '../../core/time'
import { isDead, weaponOf } from '../character/numbers'
import type { Character, Order, Table, Step, Turns } from '../model/game'
import { MONSTERS_DECIDE } from '../model/house-rules'
import { decide } from './decide'
import { wordOrder } from './orders'
import type { Plan } from './orders'
import { plan } from './plan'
import { isDamageSpell } from './spells'

export const turnsOf = (table: Table): Turns =>
  table.fight?.turns ?? refuse('There is no fight under way.')

export const isExecuting = ({ fight }: Table): boolean => Boolean(fight?.turns.steps.length)

export const living = (table: Table): Character[] =>
  fighters(table).filter((each) => !isDead(table, each))

export const undeclared = (table: Table): Character[] =>
  living(table).filter(({ id }) => !table.fight?.turns.orders[id])

export const decidesAlone = (table: Table, creature: Character): boolean =>
  isPc(creature) ? creature.sheet.isAutomatic : table.houseRule(MONSTERS_DECIDE)

export function declareFor(table: Table, creatures: Character[]): void {
  for (const creature of creatures) turnsOf(table).orders[creature.id] = decide(table, creature)
}

/** Those who share the highest initiative still to come. They act at the same moment. */
export function nextSteps(table: Table): Step[] {
  const waiting = table.fight?.turns.steps.filter(({ outcome }) => !outcome) ?? []
  return waiting.filter(({ initiative }) => initiative === waiting[0]?.initiative)
}

/** Closes the declarations, and only then rolls for time order. */
export function* reveal(table: Table): Procedure {
  const turns = turnsOf(table)
  if (living(table).length === 0) refuse('Nobody in the fight is left alive.')
  declareFor(
    table,
    undeclared(table).filter((each) => decidesAlone(table, each)),
  )
  const silent = undeclared(table)
  if (silent.length > 0) {
    yield* objection(
      table,
      'undeclared',
      `Still to declare: ${rollCall(silent)}. Whoever does not will pass.`,
    )
  }

  const actors = living(table).map((actor) => ({
    actor,
    order: turns.orders[actor.id] ?? ({ kind: 'pass' } as const),
  }))
  const rolls = yield* rollTogether(
    actors.map(({ actor, order }) => {
      const { name, speed } = weaponOf(actor.sheet)
      return {
        key: `initiative-${actor.id}`,
        label: actor.name,
        row: 'Initiative',
        dice: '1d10',
        isPrelude: true,
        terms:
          order.kind === 'attack' ? nonZero([{ source: capitalised(name), value: speed }]) : [],
        ...thrownBy(actor),
      }
    }),
  )
  turns.steps = actors
    .map(({ actor: { id, name }, order }, index) => ({
      id,
      name,
      order,
      words: wordOrder(table, order),
      initiative: rolls[index]?.total ?? 0,
      outcome: null,
    }))
    .sort((a, b) => b.initiative - a.initiative)
  const times = turns.steps.map(({ name, initiative }) => `${name} (${numeral(initiative)})`)
  table.log({
    kind: 'fight',
    text: `Declarations are revealed. Time order: ${listed(times)}.`,
    audience: 'gm',
  })
}

function* turnRound(table: Table): Procedure {
  const turns = turnsOf(table)
  Object.assign(turns, { lastRound: turns.steps, steps: [], orders: {} })
  yield* beginRound(table)
}

const isSideWipedOut = (table: Table): boolean =>
  [...Map.groupBy(fighters(table), ({ role }) => role === 'foe').values()].some((side) =>
    side.every((each) => isDead(table, each)),
  )

/** The round that decides a fight stays on the board, unless the GM asks for another. */
function* endRoundIfDone(table: Table): Procedure {
  if (isExecuting(table) && nextSteps(table).length === 0 && !isSideWipedOut(table))
    yield* turnRound(table)
}

function* discard(table: Table, step: Step, reason: string): Procedure {
  const text = `${step.name}’s action (${step.words}) is discarded: ${reason}.`
  step.outcome = { text: `Discarded: ${reason}`, isDiscarded: true }
  yield* say(text, 'faint')
  const actor = table.character(step.id)
  table.log({ kind: 'fight', text, who: [actor], audience: audienceFor(actor), tone: 'faint' })
}

/** Healing goes before harm, so that neither depends on who is listed first. */
const isHarmful = (table: Table, { order }: Step): boolean =>
  order.kind === 'attack' || (order.kind === 'cast' && isDamageSpell(table, order.spell))

/** A death has settled it already, so it is not worth a key press. */
function isMoot(table: Table, { id, order }: Step): boolean {
  const target = 'target' in order && !('spot' in order) ? order.target : undefined
  return [id, target]
    .flatMap((each) => table.find(each ?? '') ?? [])
    .some((each) => isDead(table, each))
}

/** Every action of the moment is checked before any is carried out, so two can kill each other. */
function* executeMoment(table: Table): Procedure {
  const plans: [Step, Plan][] = []
  for (const step of nextSteps(table).sort(
    (a, b) => Number(isHarmful(table, a)) - Number(isHarmful(table, b)),
  )) {
    plans.push([step, yield* nested(step.id, plan(table, table.character(step.id), step.order))])
  }
  for (const [step, planned] of plans) {
    if (typeof planned === 'string') yield* discard(table, step, planned)
    else step.outcome = { text: yield* nested(step.id, planned()), isDiscarded: false }
  }
}

export function* executeNext(table: Table): Procedure {
  if (nextSteps(table).length === 0) return yield* turnRound(table)
  do yield* executeMoment(table)
  while (nextSteps(table)[0] && nextSteps(table).every((step) => isMoot(table, step)))
  yield* endRoundIfDone(table)
}

export function* executeAll(table: Table): Procedure {
  if (!isExecuting(table)) yield* reveal(table)
  do yield* executeNext(table)
  while (nextSteps(table).length > 0)
}

/** Outside a round, or by overruling it. */
function* actAtOnce(table: Table, actor: Character, order: Order): Procedure {
  const planned = yield* plan(table, actor, order)
  if (typeof planned === 'string') refuse(`${actor.name} cannot do that: ${planned}.`)
  const text = yield* planned()
  const step = table.fight?.turns.steps.find(({ id, outcome }) => id === actor.id && !outcome)
  if (step)
    Object.assign(step, {
      order,
      words: wordOrder(table, order),
      outcome: { text, isDiscarded: false },
    })
  yield* endRoundIfDone(table)
}

export function whyNoDeclaring(table: Table, actor: Character): string | undefined {
  if (isDead(table, actor)) return `${actor.name} is dead.`
  return isExecuting(table) ? 'The declarations are closed until the next round.' : undefined
}

/** Locks an order, unseen. With no round to wait for, it is carried out now. */
export function* declare(table: Table, actor: Character, order: Order): Procedure {
  if (isDead(table, actor)) refuse(`${actor.name} is dead. Give them some HP first.`)
  if (!table.fight?.fighters.includes(actor.id)) return yield* actAtOnce(table, actor, order)
  const reason = whyNoDeclaring(table, actor)
  if (reason) {
    yield* objection(table, 'closed', reason)
    return yield* actAtOnce(table, actor, order)
  }
  const { orders } = turnsOf(table)
  const text = `${actor.name} ${orders[actor.id] ? 'declares afresh' : 'has declared'}.`
  orders[actor.id] = order
  table.log({ kind: 'fight', text, who: [actor], audience: 'gm', tone: 'faint' })
}
