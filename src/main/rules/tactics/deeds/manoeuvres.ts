/** Moving, defending and getting loose. */
import { refuse } from '@shared/refusal'
import { capitalised } from '@shared/words'
import { askCell, askNumber, choose, objection, title } from '../../core/ask'
import type { Route } from '../../core/board'
import type { Procedure } from '../../core/procedure'
import { check } from '../character/check'
import { agilityOr } from '../character/numbers'
import { report } from '../character/report'
import { hexesLeft, spend } from '../combat/budget'
import type { Deed, DeedContext } from '../combat/deed'
import { NO_SPRINT, setOff, travel, whyNotStance, whyStuck } from '../combat/movement'
import { STANCES, stateOf } from '../model/game'
import type { Character, Stance } from '../model/game'

function* changeStance({ table, actor }: DeedContext, fallback: Stance): Procedure {
  const { spent } = stateOf(table, actor)
  const was = actor.sheet.stance
  const stance = yield* choose({
    key: 'stance',
    label: 'Stance',
    options: STANCES.map((value) => ({
      value,
      label: capitalised(value),
      whyNot: whyNotStance(was, value),
    })),
    fallback,
  })
  if (stance === was) return
  const isLate = spent.hasChangedStance || spent.hexes > 0
  const reason =
    whyNotStance(was, stance) ?? (isLate && 'Stance changes once in a Move, before moving.')
  if (reason) yield* objection(table, 'wrong-stance', reason)
  actor.sheet.stance = stance
  spent.hasChangedStance = true
  const verb = { standing: 'stands up', kneeling: 'kneels', prone: 'drops prone' }[stance]
  report(table, [actor], `${actor.name} ${verb}.`)
}

function* askRoute({ table, actor }: DeedContext): Procedure<Route | undefined> {
  const here = table.board?.cellOf(actor.id)
  if (!table.board || !here) {
    const fallback = hexesLeft(actor, stateOf(table, actor).spent)
    const cost = yield* askNumber({ key: 'hexes', label: 'Hexes', min: 0, max: 999, fallback })
    return { cells: [], cost }
  }
  const to = yield* askCell({ key: 'to', label: 'Move to' })
  return table.board.route(actor.id, to) ?? refuse('There is no way to that hex.')
}

const whyNoSprint = (actor: Character): string | undefined =>
  whyStuck(actor) ?? (actor.sheet.stance === 'prone' ? NO_SPRINT : undefined)

function* go(doing: DeedContext, pace: 1 | 2): Procedure {
  const { table, actor } = doing
  yield* title(`${actor.name} ${pace === 1 ? 'moves' : 'sprints'}`)
  if (pace === 2 && actor.sheet.stance === 'prone') yield* objection(table, 'prone', NO_SPRINT)
  yield* setOff(doing, pace)
  yield* changeStance(doing, actor.sheet.stance)
  const route = yield* askRoute(doing)
  if (route?.cost) yield* travel(doing, route)
}

const MOVING = { group: 'Move and defend', time: 'standard', needsFight: true } as const

export const move: Deed = {
  ...MOVING,
  id: 'move',
  label: 'Move',
  icon: 'walk',
  key: 'M',
  canFinishMove: true,
  whyNot: whyStuck,
  perform: (doing) => go(doing, 1),
}

export const allOutMove: Deed = {
  ...MOVING,
  id: 'all-out-move',
  label: 'All-Out Move',
  icon: 'sprint',
  canFinishMove: true,
  whyNot: whyNoSprint,
  perform: (doing) => go(doing, 2),
}

/** A Move that starts with the Stance, and leaves its hexes for a drag of the token. */
export const stance: Deed = {
  ...MOVING,
  id: 'stance',
  label: 'Change Stance',
  icon: 'kneeling',
  key: 'K',
  needsFight: false,
  *perform(doing) {
    yield* title(`${doing.actor.name} changes Stance`)
    yield* setOff(doing, 1)
    yield* changeStance(doing, doing.actor.sheet.stance === 'kneeling' ? 'standing' : 'kneeling')
  },
}

export const allOutDefend: Deed = {
  ...MOVING,
  id: 'all-out-defend',
  label: 'All-Out Defend',
  icon: 'checked-shield',
  key: 'D',
  *perform({ table, actor }) {
    yield* title(`${actor.name} defends All-Out`)
    const way = yield* choose({
      key: 'way',
      label: 'Bonus',
      options: [
        { value: 'guard', label: 'Guard', hint: '+2 to defence rolls' },
        { value: 'double', label: 'Double', hint: 'A second defence roll after a failure' },
      ],
      fallback: 'guard',
    })
    yield* spend(table, actor, 'standard', 'All-Out Defend')
    stateOf(table, actor).allOut = way
    report(table, [actor], `${actor.name} defends All-Out (${capitalised(way)}).`)
  },
}

export const breakFree: Deed = {
  ...MOVING,
  id: 'break-free',
  label: 'Break free',
  icon: 'breaking-chain',
  needsFight: false,
  suits: ({ sheet }) => sheet.isRestrained,
  *perform({ table, actor }) {
    yield* spend(table, actor, 'standard', 'Break free')
    const terms = agilityOr(actor.sheet, 'Wrestling')
    const { isSuccess, working } = yield* check(actor, {
      key: 'break-free',
      label: 'Break free',
      terms,
    })
    if (isSuccess) actor.sheet.isRestrained = false
    const text = `${actor.name} ${isSuccess ? 'breaks free' : 'struggles in vain'}.`
    report(table, [actor], text, { detail: working })
  },
}
