/** What the Judge does for the fight as a whole. */
import { refuse } from '@shared/refusal'
import { rollCall } from '@shared/words'
import { askNumber, objection, pickCharacter, roll, say } from '../../core/ask'
import { isPc } from '../../core/character'
import type { Procedure } from '../../core/procedure'
import { fighters } from '../../core/table'
import { isFriend, tell } from '../character/narrate'
import { wielded } from '../inventory/belongings'
import { turnOf } from '../model/game'
import type { Bind, Character, Table, TableAction } from '../model/game'
import { apCost } from '../model/item'
import { oneOrNobody } from '../prompts/people'
import { isStanding, whyNotAct } from '../turns/action-points'
import { nerveOf } from '../turns/morale'
import { nextToAct, priority, queued } from '../turns/order'
import { ambush } from './ambush'
import { apToRun, isInReach, stepsBetween } from './reach'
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

const MOST_ATTACKERS = 6

/** Those whom a foe can get at for the fewest AP: on a map, nobody runs past one sword to another. */
function nearest(table: Table, foe: Character, victims: Character[]): Character[] {
  const apTo = (who: Character): number =>
    isInReach(table, foe, who) ? 0 : apToRun(foe, (stepsBetween(table, foe, who) ?? 0) - 1) || 1
  const least = Math.min(...victims.map(apTo))
  return victims.filter((who) => apTo(who) === least)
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
    const attackersOf = ({ id }: Character): number =>
      turns.queue.filter(({ targetId }) => targetId === id).length
    for (const foe of foes) {
      const open = victims.filter((who) => attackersOf(who) < MOST_ATTACKERS)
      const likeliest = likeliestTarget(table, foe, nearest(table, foe, open))
      const fallback = (nerveOf(table, foe) ?? 'attacks') === 'attacks' ? likeliest : undefined
      const prompt = { key: `target-${foe.id}`, label: foe.name, row: 'Who goes for whom' }
      const target = yield* oneOrNobody({ ...prompt, from: victims, fallback, nobody: 'Holds' })
      if (target) turns.queue.push({ attackerId: foe.id, targetId: target.id })
    }
    const mobbed = victims.find((who) => attackersOf(who) > MOST_ATTACKERS)
    if (mobbed)
      yield* objection(
        table,
        'crowded',
        `Only ${MOST_ATTACKERS} can get at ${mobbed.name} at once.`,
      )
    const lines = [...Map.groupBy(queued(table), ({ target }) => target)].map(([victim, pairs]) => {
      const names = rollCall(pairs.map(({ attacker }) => attacker))
      return `${names} ${pairs.length > 1 ? 'go' : 'goes'} for ${victim.name}.`
    })
    const text = lines.join(' ') || 'The foes hold back.'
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
    const npcs = fighters(table).filter((who) => isStanding(table, who) && nerveOf(table, who))
    const nerves = [...Map.groupBy(npcs, (who) => nerveOf(table, who) ?? 'attacks')].map(
      ([nerve, all]) => `${rollCall(all)} ${all.length > 1 ? nerve.replace(/s$/, '') : nerve}`,
    )
    table.log({
      kind: 'fight',
      text: `Morale ${turns.morale}: ${nerves.join('; ') || 'no NPC is standing'}.`,
      who: npcs,
      audience: 'gm',
    })
  },
}

export const judgeActions = [nextRoundAction, declare, interrupt, morale, ambush]
