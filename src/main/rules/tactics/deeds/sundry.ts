/** Aiming, concentrating, and the deeds that only cost time. */
import { audienceFor } from '@main/rules/core/audience'
import { capitalised, count, signed } from '@shared/words'
import { askText, choose, objection, title } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { carried, inHand } from '../character/numbers'
import { report } from '../character/report'
import { spend, whyNoTime } from '../combat/budget'
import type { Time } from '../combat/budget'
import type { Deed } from '../combat/deed'
import { focusOn } from '../combat/focus'
import { pickFoe } from '../combat/targeting'
import { stateOf } from '../model/game'
import type { Character } from '../model/game'

const whyNoAim = ({ sheet }: Character): string | undefined =>
  inHand(sheet).ranged ? undefined : 'Aim needs a ranged weapon in hand.'

export const pickTrait = (
  { sheet }: Character,
  label: string,
  fallback: string,
  more: string[] = [],
): Procedure<string> =>
  choose({
    key: 'trait',
    label,
    options: [...new Set(['AGI', 'INT', ...Object.keys(sheet.skills), ...more])].map((value) => ({
      value,
      label: value,
    })),
    fallback,
  })

export const aim: Deed = {
  id: 'aim',
  label: 'Aim',
  icon: 'eye-target',
  key: 'X',
  group: 'Prepare',
  time: 'standard',
  needsFight: true,
  suits: ({ sheet }) => carried(sheet).some(({ ranged }) => ranged),
  whyNot: whyNoAim,
  *perform(doing) {
    const { table, actor } = doing
    const target = yield* pickFoe(doing)
    yield* title(`${actor.name} aims at ${target.name}`)
    const reason = whyNoAim(actor)
    if (reason) yield* objection(table, 'no-aim', reason)
    yield* spend(table, actor, 'standard', 'Aim')
    focusOn(table, actor, { kind: 'aim', on: target.id })
    const bonus = signed(inHand(actor.sheet).ranged?.accuracy ?? 0)
    report(table, [actor, target], `${actor.name} aims at ${target.name}: ${bonus} next turn.`, {
      audience: audienceFor(actor),
    })
  },
}

export const concentrate: Deed = {
  id: 'concentrate',
  label: 'Concentrate',
  icon: 'meditation',
  group: 'Prepare',
  time: 'standard',
  needsFight: true,
  *perform({ table, actor }) {
    yield* title(`${actor.name} concentrates`)
    const { focus } = stateOf(table, actor)
    const task = focus?.kind === 'task' ? focus : { on: 'a task', stat: 'INT' }
    const on = yield* askText({ key: 'task', label: 'On what', fallback: task.on })
    const stat = yield* pickTrait(actor, 'If interrupted, roll', task.stat, [task.stat])
    yield* spend(table, actor, 'standard', 'Concentrate')
    const turns = focusOn(table, actor, { kind: 'task', on }, stat)
    report(table, [actor], `${actor.name} concentrates on ${on}: ${count(turns, 'turn')} so far.`)
  },
}

const OTHER = 'Something else'

export const EXAMPLES: Record<Time, string[]> = {
  standard: [
    'Search',
    'Dig in a pack',
    'Equip',
    'Climb',
    'Flip a table',
    'Light a fire',
    'Use a computer',
  ],
  quick: ['Draw from a bandolier', 'Sign'],
  free: ['Speak', 'Speak by telepathy', 'Trigger an implant', 'Switch fire mode'],
}

const timeOnly = (time: Time, icon: string, key?: string): Deed => ({
  id: `${time}-action`,
  label: time === 'standard' ? 'Other Action' : `${capitalised(time)} Action`,
  icon,
  key,
  group: 'Other',
  time,
  needsFight: true,
  *perform({ table, actor }) {
    yield* title(`${actor.name} takes a ${capitalised(time)} Action`)
    const { spent } = stateOf(table, actor)
    const options = [...EXAMPLES[time], OTHER].map((value) => ({
      value,
      label: value,
      whyNot: time === 'free' ? whyNoTime(spent, time, value) : undefined,
    }))
    const fallback = options.find(({ whyNot }) => !whyNot)?.value
    const chosen = yield* choose({ key: 'deed', label: 'Action', options, fallback })
    const deed =
      chosen === OTHER ? yield* askText({ key: 'what', label: 'What', fallback: OTHER }) : chosen
    yield* spend(table, actor, time, deed)
    report(table, [actor], `${actor.name} takes a ${capitalised(time)} Action: ${deed}.`)
  },
})

export const timeOnlyDeeds = [
  timeOnly('standard', 'backpack'),
  timeOnly('quick', 'lightning-frequency', 'Q'),
  timeOnly('free', 'talk'),
]
