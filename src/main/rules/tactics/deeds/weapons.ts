/** Readying, loading and cocking. */
import type { Option } from '@shared/actions'
import type { Term } from '@shared/explained'
import { distance } from '@shared/geometry/grid'
import { refuse } from '@shared/refusal'
import { capitalised } from '@shared/words'
import { objection, pick } from '../../core/ask'
import { keyOf } from '../../core/items/stacks'
import type { Procedure } from '../../core/procedure'
import {
  armsOf,
  carried,
  inHand,
  readied,
  shotsLeft,
  takeInHand,
  unarmed,
  weaponOf,
} from '../character/numbers'
import { report } from '../character/report'
import { spend } from '../combat/budget'
import type { Deed, DeedContext } from '../combat/deed'
import { releaseFocus } from '../combat/focus'
import type { Character } from '../model/game'
import type { Weapon } from '../model/gear'

function whyNotReady({ name, arm }: Weapon): string | undefined {
  if (!arm || arm.place === 'hand') return undefined
  return `The ${name} ${arm.place === 'dropped' ? 'is on the ground' : 'is not readied'}.`
}

const optionFor = ({ sheet }: Character, { name, arm }: Weapon): Option => {
  const value = arm ? keyOf(sheet.gear, arm) : name
  return { value, label: capitalised(value) }
}

export function whyNoShot({ sheet }: Character, weapon = inHand(sheet)): string | undefined {
  const isEmpty = weapon.ranged?.reload === 'standard' && shotsLeft(weapon) <= 0
  return isEmpty ? `The ${weapon.name} is empty.` : undefined
}

export function* pickWeapon(
  { table, actor }: DeedContext,
  suits: (weapon: Weapon) => boolean = () => true,
): Procedure<Weapon> {
  const from = [...carried(actor.sheet), unarmed(actor.sheet)].filter(suits)
  const held = readied(actor.sheet)
  const weapon = yield* pick({
    key: 'weapon',
    label: 'Weapon',
    tucked: true,
    from,
    option: (each) => ({
      ...optionFor(actor, each),
      hint: each.damage,
      whyNot: whyNotReady(each),
    }),
    fallback: from.find(({ arm }) => arm === held) ?? from.at(-1),
    none: `${actor.name} has no weapon for that.`,
  })
  const reason = whyNotReady(weapon)
  if (reason) yield* objection(table, 'unready', reason)
  return weapon
}

function* load({ table, actor }: DeedContext, { name, ranged, arm }: Weapon): Procedure {
  if (!arm || !ranged) refuse(`${actor.name} holds nothing that can be loaded.`)
  const isArrow = ranged.reload === 'quick'
  yield* spend(table, actor, ranged.reload, isArrow ? 'Nock' : 'Reload')
  Object.assign(arm.state, { fired: 0, isUncocked: false })
  report(table, [actor], `${actor.name} ${isArrow ? 'nocks an arrow' : `reloads the ${name}`}.`)
}

function* cockWeapon({ table, actor }: DeedContext, { name, arm }: Weapon): Procedure {
  if (!arm) refuse(`${actor.name} holds nothing to cock.`)
  yield* spend(table, actor, 'quick', 'Cock')
  arm.state.isUncocked = false
  report(table, [actor], `${actor.name} cocks the ${name}.`)
}

/** Spends the Quick Action on nocking or cocking, if the shot needs it. */
export function* prime(doing: DeedContext, weapon: Weapon): Procedure {
  if (!weapon.ranged) return
  const { table, actor } = doing
  const reason = whyNoShot(actor, weapon)
  if (reason) yield* objection(table, 'empty', reason)
  else if (shotsLeft(weapon) <= 0) yield* load(doing, weapon)
  else if (weapon.arm?.state.isUncocked) yield* cockWeapon(doing, weapon)
}

export function discharge({ arm, ranged }: Weapon, shots: number): void {
  if (!arm || !ranged) return
  arm.state.fired = Math.min(ranged.magazine, arm.state.fired + shots)
  arm.state.isUncocked = ranged.needsCocking
}

/** Uses up an Aim at this target. */
export function aimTerms(
  { table, actor }: DeedContext,
  target: Character,
  { ranged }: Weapon,
): Term[] {
  const hasAimed = releaseFocus(table, actor, { kind: 'aim', on: target.id }) > 0
  return hasAimed && ranged ? [{ source: 'Aim', value: ranged.accuracy }] : []
}

export const ready: Deed = {
  id: 'ready',
  label: 'Ready a weapon',
  icon: 'hand',
  group: 'Prepare',
  time: 'standard',
  suits: ({ sheet }) => armsOf(sheet).some(({ place }) => place !== 'hand'),
  *perform({ table, actor }) {
    const { sheet } = actor
    const from = armsOf(sheet).filter(({ place }) => place !== 'hand')
    const arm = yield* pick({
      key: 'weapon',
      label: 'Weapon',
      from,
      option: (each) => optionFor(actor, weaponOf(each)),
      fallback: from[0],
      none: `${actor.name} has no other weapon.`,
    })
    const isDropped = arm.place === 'dropped'
    const [here, there] = [table.board?.cellOf(actor.id), isDropped && arm.state.fellAt]
    if (table.board && here && there && distance(table.board.grid, here, there) > 1) {
      yield* objection(table, 'out-of-reach', `The ${arm.name} lies out of reach, where it fell.`)
    }
    yield* spend(table, actor, 'standard', 'Ready')
    report(table, [actor], `${actor.name} ${isDropped ? 'picks up' : 'readies'} the ${arm.name}.`)
    delete arm.state.fellAt
    takeInHand(sheet, arm)
  },
}

export const reload: Deed = {
  id: 'reload',
  label: 'Reload',
  icon: 'reload-gun-barrel',
  key: 'L',
  group: 'Prepare',
  instant: true,
  time: ({ sheet }) => inHand(sheet).ranged?.reload ?? 'standard',
  suits: ({ sheet }) => Boolean(readied(sheet)?.state.fired),
  perform: (doing) => load(doing, inHand(doing.actor.sheet)),
}

export const cock: Deed = {
  id: 'cock',
  label: 'Cock',
  icon: 'winchester-rifle',
  group: 'Prepare',
  instant: true,
  time: 'quick',
  suits: ({ sheet }) => Boolean(readied(sheet)?.state.isUncocked),
  perform: (doing) => cockWeapon(doing, inHand(doing.actor.sheet)),
}
