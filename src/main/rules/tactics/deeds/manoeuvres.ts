/** Moving, defending and getting loose. */
import { refuse } from '@shared/refusal'
import { capitalised } from '@shared/words'
import { askCell, askNumber, choose, objection, title } from '../../core/ask'
import type { Route } from '../../core/board'
import type { Procedure } from '../../core/procedure'
import { restrain, takeStance } from '../character/conditions'
import { check } from '../character/check'
import { agilityOr, isOut } from '../character/numbers'
import { report } from '../character/report'
import { hexesLeft, spend } from '../combat/budget'
import type { Deed, DeedContext } from '../combat/deed'
import { setOff, travel, whyNoSprint, whyNotStance, whyStuck } from '../combat/movement'
import { STANCES, stateOf } from '../model/game'
import type { Character, Stance } from '../model/game'

const askStance = ({ sheet }: Character, fallback: Stance): Procedure<Stance> =>
  choose({
    key: 'stance',
    label: 'Stance',
    options: STANCES.map((value) => ({
      value,
      label: capitalised(value),
      whyNot: whyNotStance(sheet.stance, value),
    })),
    fallback,
  })

function* changeStance({ table, actor }: DeedContext, stance: Stance): Procedure {
  const { spent } = stateOf(table, actor)
  const was = actor.sheet.stance
  if (stance === was) return
  const reason =
    whyNotStance(was, stance) ?? (spent.hasChangedStance && 'Stance changes once in a Move.')
  if (reason) yield* objection(table, 'wrong-stance', reason)
  takeStance(actor, stance)
  spent.hasChangedStance = true
  spent.wasProne ||= was === 'prone'
  spent.hasStopped = spent.hexes > 0
  const verb = { standing: 'stands up', kneeling: 'kneels', prone: 'drops prone' }[stance]
  report(table, [actor], `${actor.name} ${verb}.`)
}

/** Whoever rises does so first, and whoever drops does so last, unless the GM says otherwise. */
function* changesFirst({ sheet }: Character, stance: Stance): Procedure<boolean> {
  const when = yield* choose({
    key: 'when',
    label: 'Changes Stance',
    options: [
      { value: 'before', label: 'Before moving' },
      { value: 'after', label: 'After moving' },
    ],
    fallback: STANCES.indexOf(stance) < STANCES.indexOf(sheet.stance) ? 'before' : 'after',
  })
  return when === 'before'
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

function* go(doing: DeedContext, pace: 1 | 2): Procedure {
  const { table, actor } = doing
  yield* title(`${actor.name} ${pace === 1 ? 'moves' : 'sprints'}`)
  yield* setOff(doing, pace)
  const stance = yield* askStance(actor, actor.sheet.stance)
  const isLast = stance !== actor.sheet.stance && !(yield* changesFirst(actor, stance))
  if (!isLast) yield* changeStance(doing, stance)
  const reason = pace === 2 && whyNoSprint(actor, stateOf(table, actor).spent)
  if (reason) yield* objection(table, 'prone', reason)
  const route = yield* askRoute(doing)
  if (route?.cost) yield* travel(doing, route)
  if (isLast && !isOut(actor)) yield* changeStance(doing, stance)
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
  whyNot: (actor, table) => whyStuck(actor) ?? whyNoSprint(actor, stateOf(table, actor).spent),
  perform: (doing) => go(doing, 2),
}

/** Part of a Move, before or after a drag of the token. */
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
    const usual = doing.actor.sheet.stance === 'kneeling' ? 'standing' : 'kneeling'
    yield* changeStance(doing, yield* askStance(doing.actor, usual))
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
    if (isSuccess) restrain(actor, false)
    const text = `${actor.name} ${isSuccess ? 'breaks free' : 'struggles in vain'}.`
    report(table, [actor], text, { detail: working })
  },
}
