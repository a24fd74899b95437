/** What the Judge does for the fight as a whole. */
import { refuse } from '@shared/refusal'
import { total } from '@shared/explained'
import { listed } from '@shared/words'
import { askNumber, pickCharacter, roll, say } from '../../core/ask'
import { drawIn } from '../../core/draw-in'
import { areOpposed } from '../../core/fight'
import type { Procedure } from '../../core/procedure'
import { fighters, present } from '../../core/table'
import { pairTerms } from '../character/bonus'
import type { Pair } from '../character/traits'
import { contest } from '../checks/contest'
import { isPc, turnOf } from '../game'
import type { Bind, Character, Table, TableAction } from '../game'
import { wielded } from '../gear/belongings'
import { isFriend, tell } from '../narrate'
import { namesOf, oneOrNobody } from '../people'
import { isStanding, loseAp, whyNotAct } from './action-points'
import { flow } from './flow'
import { nerveOf } from './morale'
import { apCost } from './numbers'
import { nextToAct, priority } from './order'
import { isInReach } from './reach'
import { nextRound } from './round'
import { likeliestTarget } from './tactics'

const turnsOf = ({ fight }: Table): Bind['turns'] =>
  fight?.turns ?? refuse('There is no fight. Start one first.')

const ableToAct = (table: Table): Character[] =>
  fighters(table).filter((who) => !whyNotAct(table, who))

const nextRoundAction: TableAction = {
  id: 'next-round',
  label: 'Next round',
  instant: true,
  *run(table) {
    turnsOf(table)
    yield* nextRound(table)
  },
}

const declare: TableAction = {
  id: 'declare',
  label: 'Foes attack',
  *run(table) {
    const turns = turnsOf(table)
    const foes = ableToAct(table)
      .filter((who) => who.role === 'foe')
      .sort((a, b) => priority(table, a, b))
    if (foes.length === 0) refuse('No foe has any AP left.')
    const victims = fighters(table).filter((who) => isFriend(who) && isStanding(table, who))
    turns.queue = []
    for (const foe of foes) {
      const near = victims.filter((who) => isInReach(table, foe, who))
      const likeliest = likeliestTarget(table, foe, near.length > 0 ? near : victims)
      const fallback = (nerveOf(table, foe) ?? 'attacks') === 'attacks' ? likeliest : undefined
      const prompt = { key: `target-${foe.id}`, label: foe.name, row: 'Who goes for whom' }
      const target = yield* oneOrNobody({ ...prompt, from: victims, fallback, nobody: 'Holds' })
      if (target) turns.queue.push({ attackerId: foe.id, targetId: target.id })
    }
    const lines = turns.queue.map(
      ({ attackerId, targetId }) =>
        `${table.character(attackerId).name} goes for ${table.character(targetId).name}`,
    )
    const text = lines.length > 0 ? `${listed(lines)}.` : 'The foes hold back.'
    table.log({ kind: 'fight', text, who: [...foes, ...victims], audience: 'gm' })
  },
}

function* rollOff(one: Character, other: Character): Procedure<number> {
  const throwFor = (who: Character): ReturnType<typeof roll> =>
    roll({
      key: `order-${who.id}`,
      label: `${who.name}’s die`,
      dice: '1D6',
      by: who.name,
      gm: !isPc(who),
    })
  const first = yield* throwFor(one)
  return (yield* throwFor(other)).total - first.total || (yield* rollOff(one, other))
}

const interrupt: TableAction = {
  id: 'interrupt',
  label: 'Interrupt',
  *run(table) {
    const turns = turnsOf(table)
    const able = ableToAct(table)
    const who = yield* pickCharacter({
      key: 'who',
      label: 'Who cuts in',
      from: able,
      none: 'Nobody has any AP left.',
    })
    const others = able.filter(({ id }) => id !== who.id)
    const acting = nextToAct(table)
    const other = yield* pickCharacter({
      key: 'target',
      label: 'Ahead of',
      from: others,
      fallback: others.find(({ id }) => id === acting?.id),
    })
    const costs: number[] = []
    for (const each of turnOf(table, who)?.ap === turnOf(table, other)?.ap ? [who, other] : []) {
      const fallback = apCost(wielded(each.sheet))
      costs.push(
        yield* askNumber({
          key: `cost-${each.id}`,
          label: each.name,
          min: 0,
          max: 99,
          fallback,
          row: 'AP that each action costs',
        }),
      )
    }
    yield* say('Most AP goes first, then the cheaper action, Speed, Wits and 1D6.', 'faint')
    const [first, second] =
      (priority(table, who, other, costs) || (yield* rollOff(who, other))) < 0
        ? [who, other]
        : [other, who]
    turns.nextId = first.id
    tell(table, [who, other], `${first.name} goes before ${second.name}.`)
  },
}

const morale: TableAction = {
  id: 'morale',
  label: 'Morale',
  *run(table) {
    const turns = turnsOf(table)
    turns.morale = (yield* roll({
      key: 'morale',
      label: 'Morale, held against each NPC’s HP',
      dice: '2D6',
      gm: true,
    })).total
    const npcs = fighters(table).filter((who) => isStanding(table, who) && !isPc(who))
    const nerves = npcs.map((who) => `${who.name} ${nerveOf(table, who)}`)
    table.log({
      kind: 'fight',
      text: `Morale ${turns.morale}: ${listed(nerves) || 'no NPC is standing'}.`,
      who: npcs,
      audience: 'gm',
    })
  },
}

const PLANNING: Pair = { attribute: 'intelligence', skill: 'melee' }
const ALERTNESS: Pair = { attribute: 'wits', skill: 'melee' }

const ambush: TableAction = {
  id: 'ambush',
  label: 'Ambush',
  place: 'table',
  *run(table) {
    const everyone = present(table).filter(
      (who) => who.role !== 'bystander' && isStanding(table, who),
    )
    const best = (side: Character[], pair: Pair): Character[] =>
      side.toSorted(
        (a, b) =>
          Number(isPc(b)) - Number(isPc(a)) ||
          total(pairTerms(table, b, pair)) - total(pairTerms(table, a, pair)),
      )
    const planners = best(everyone, PLANNING)
    const planner = yield* pickCharacter({
      key: 'planner',
      label: 'Planned by',
      from: planners,
      fallback: planners[0],
    })
    const targets = best(
      everyone.filter((who) => areOpposed(planner, who)),
      ALERTNESS,
    )
    const none = 'There is nobody to ambush. Add foes from the Bestiary.'
    const lookout = yield* pickCharacter({
      key: 'target',
      label: 'Against',
      from: targets,
      fallback: targets[0],
      none,
    })
    const { margin, working } = yield* contest(
      { who: planner, terms: pairTerms(table, planner, PLANNING) },
      { who: lookout, terms: pairTerms(table, lookout, ALERTNESS) },
      { label: 'Ambush' },
    )
    yield* drawIn(table, flow, everyone)
    const losers = margin > 0 ? targets : everyone.filter((who) => !targets.includes(who))
    for (const who of losers) loseAp(table, who, Math.abs(margin))
    const cost = `${namesOf(losers)} ${losers.length > 1 ? 'lose' : 'loses'} ${Math.abs(margin)} AP`
    const text =
      margin === 0
        ? 'The ambush gains nothing.'
        : `The ambush ${margin > 0 ? 'is sprung' : 'goes wrong'}: ${cost}.`
    tell(table, losers, text, working)
  },
}

export const judgeActions = [nextRoundAction, declare, interrupt, morale, ambush]
