/** Holding a Standard Action, and letting it loose when its trigger comes. */
import { askText, choose, confirm, pick, say, title } from '../../core/ask'
import { areOpposed, opponents } from '../../core/fight'
import { areWalledApart } from '../../core/movement'
import { nested } from '../../core/nested'
import type { Procedure } from '../../core/procedure'
import { inHand, isOut, readied } from '../character/numbers'
import { report } from '../character/report'
import { spend, whyNoTime } from '../combat/budget'
import { timeOf } from '../combat/deed'
import type { Deed, DeedContext } from '../combat/deed'
import { inOrder } from '../combat/order'
import { DEEDS } from '../deeds'
import { stateOf } from '../model/game'
import type { Character, Table, Wait } from '../model/game'
import { longestRange, RANGE_STEPS, SPELL_STEP } from '../model/gear'

const TRIGGERS: Record<Wait['on'], string> = {
  nears: 'comes within reach',
  moves: 'moves',
  attacks: 'attacks',
  other: 'does something else',
}

/** Hands the held Standard Action back, to be spent at once. */
export function endWait(table: Table, waiter: Character): void {
  const state = stateOf(table, waiter)
  if (!state.wait) return
  report(table, [waiter], `${waiter.name} was waiting, and interrupts.`, { tone: 'warn' })
  state.wait = null
  state.spent.standard = null
}

function isTriggered(
  table: Table,
  waiter: Character,
  actor: Character,
  trigger: Wait['on'],
): boolean {
  const { wait } = stateOf(table, waiter)
  if (!wait || isOut(waiter) || waiter.id === actor.id) return false
  if (wait.who ? wait.who !== actor.id : !areOpposed(waiter, actor)) return false
  if (wait.on !== 'nears') return wait.on === trigger
  const range = table.board?.range(waiter.id, actor.id)
  // Off the map, any movement may be the approach, and the GM says whether it is.
  if (range === undefined) return trigger !== 'attacks'
  const reach = wait.deed === 'cast' ? SPELL_STEP * RANGE_STEPS : longestRange(inHand(waiter.sheet))
  return trigger === 'nears' && range <= reach && !areWalledApart(table.board, waiter.id, actor.id)
}

export function doingFor(table: Table, actor: Character): DeedContext {
  const declined = new Set<string>()
  function* provoke(trigger: Wait['on']): Procedure<boolean> {
    const waiters = inOrder(table).filter((each) => isTriggered(table, each, actor, trigger))
    for (const waiter of waiters) {
      const { wait } = stateOf(table, waiter)
      const deed = DEEDS.find(({ id }) => id === wait?.deed)
      if (!deed || declined.has(waiter.id)) continue
      const label = `${waiter.name}’s Wait fires: ${deed.label}`
      if (!(yield* confirm({ key: `wait-${waiter.id}`, label, fallback: true }))) {
        declined.add(waiter.id)
        continue
      }
      const { isRestrained } = actor.sheet
      const held = readied(actor.sheet)
      endWait(table, waiter)
      yield* nested(waiter.id, deed.perform({ ...doingFor(table, waiter), provoker: actor }))
      const isFoiled =
        trigger === 'attacks'
          ? readied(actor.sheet) !== held
          : actor.sheet.isRestrained && !isRestrained
      if (isOut(actor) || isFoiled) {
        report(table, [actor], `${actor.name} is stopped short.`)
        return false
      }
      yield* say(`${actor.name} carries on.`)
    }
    return true
  }
  return { table, actor, provoke }
}

export const wait: Deed = {
  id: 'wait-for-trigger',
  label: 'Wait',
  icon: 'hourglass',
  key: 'W',
  group: 'Prepare',
  time: 'quick',
  needsFight: true,
  whyNot(actor, table) {
    const { spent } = stateOf(table, actor)
    const noQuick =
      spent.quick.length > 0 ? 'Wait needs the Quick Action, which is spent.' : undefined
    return whyNoTime(spent, 'standard', 'Wait') ?? noQuick
  },
  *perform({ table, actor }) {
    yield* title(`${actor.name} waits`)
    const from = DEEDS.filter(
      (deed) => timeOf(deed, actor) === 'standard' && (deed.suits?.(actor, table) ?? true),
    )
    const { id, label } = yield* pick({
      key: 'deed',
      label: 'Held action',
      from,
      option: (deed) => ({ value: deed.id, label: deed.label }),
      fallback: from[0],
      none: 'There is no action to hold.',
    })
    const foes = opponents(table, actor).filter((foe) => !isOut(foe))
    const friends = inOrder(table).filter(
      (each) => each.id !== actor.id && !areOpposed(actor, each),
    )
    const others = [...foes, ...friends].map((each) => ({ value: each.id, label: each.name }))
    const anyone = { value: 'any', label: 'Any foe' }
    const who = yield* choose({
      key: 'who',
      label: 'When',
      options: [anyone, ...others],
      fallback: 'any',
    })
    const options = Object.entries(TRIGGERS).map(([value, words]) => ({
      value: value as Wait['on'],
      label: words,
    }))
    const fallback = inHand(actor.sheet).ranged ? 'moves' : 'nears'
    const on = yield* choose({ key: 'on', label: 'Does this', options, fallback })
    const happening =
      on === 'other'
        ? yield* askText({ key: 'until', label: 'What', placeholder: 'opens the door' })
        : TRIGGERS[on]

    const until = `${table.find(who)?.name ?? 'any foe'} ${happening}`
    yield* spend(table, actor, 'standard', `${label}, held`)
    yield* spend(table, actor, 'quick', 'Wait')
    stateOf(table, actor).wait = { deed: id, label, on, who: who === 'any' ? '' : who, until }

    report(table, [actor], `${actor.name} waits: ${label} when ${until}.`)
  },
}
