/** Readying, loading and cocking. */
import type { Term } from '@shared/explained'
import { distance } from '@shared/geometry/grid'
import { refuse } from '@shared/refusal'
import { capitalised } from '@shared/words'
import { objection, pick } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { armNamed, carried, inHand, shotsLeft, unarmed } from '../character/numbers'
import { report } from '../character/report'
import { spend } from '../combat/budget'
import type { Deed, DeedContext } from '../combat/deed'
import { releaseFocus } from '../combat/focus'
import type { Character } from '../model/game'
import type { Weapon } from '../model/gear'

function whyNotReady({ sheet }: Character, { name }: Weapon): string | undefined {
  const arm = armNamed(sheet, name)
  if (!arm || sheet.readied === name) return undefined
  return `The ${name} ${arm.dropped ? 'is on the ground' : 'is not readied'}.`
}

export function whyNoShot({ sheet }: Character, weapon = inHand(sheet)): string | undefined {
  const isEmpty = weapon.ranged?.reload === 'standard' && shotsLeft(sheet, weapon) <= 0
  return isEmpty ? `The ${weapon.name} is empty.` : undefined
}

export function* pickWeapon(
  { table, actor }: DeedContext,
  suits: (weapon: Weapon) => boolean = () => true,
): Procedure<Weapon> {
  const from = [...carried(actor.sheet), unarmed(actor.sheet)].filter(suits)
  const { name: held } = inHand(actor.sheet)
  const weapon = yield* pick({
    key: 'weapon',
    label: 'Weapon',
    tucked: true,
    from,
    option: (each) => ({
      value: each.name,
      label: capitalised(each.name),
      hint: each.damage,
      whyNot: whyNotReady(actor, each),
    }),
    fallback: from.find(({ name }) => name === held) ?? from.at(-1),
    none: `${actor.name} has no weapon for that.`,
  })
  const reason = whyNotReady(actor, weapon)
  if (reason) yield* objection(table, 'unready', reason)
  return weapon
}

function* load({ table, actor }: DeedContext, { name, ranged }: Weapon): Procedure {
  const arm = armNamed(actor.sheet, name)
  if (!arm || !ranged) refuse(`${actor.name} holds nothing that can be loaded.`)
  const isArrow = ranged.reload === 'quick'
  yield* spend(table, actor, ranged.reload, isArrow ? 'Nock' : 'Reload')
  Object.assign(arm, { fired: 0, isUncocked: false })
  report(table, [actor], `${actor.name} ${isArrow ? 'nocks an arrow' : `reloads the ${name}`}.`)
}

function* cockWeapon({ table, actor }: DeedContext, { name }: Weapon): Procedure {
  const arm = armNamed(actor.sheet, name) ?? refuse(`${actor.name} holds nothing to cock.`)
  yield* spend(table, actor, 'quick', 'Cock')
  arm.isUncocked = false
  report(table, [actor], `${actor.name} cocks the ${name}.`)
}

/** Spends the Quick Action on nocking or cocking, if the shot needs it. */
export function* prime(doing: DeedContext, weapon: Weapon): Procedure {
  if (!weapon.ranged) return
  const { table, actor } = doing
  const reason = whyNoShot(actor, weapon)
  if (reason) yield* objection(table, 'empty', reason)
  else if (shotsLeft(actor.sheet, weapon) <= 0) yield* load(doing, weapon)
  else if (armNamed(actor.sheet, weapon.name)?.isUncocked) yield* cockWeapon(doing, weapon)
}

export function discharge({ sheet }: Character, { name, ranged }: Weapon, shots: number): void {
  const arm = armNamed(sheet, name)
  if (!arm || !ranged) return
  arm.fired = Math.min(ranged.magazine, arm.fired + shots)
  arm.isUncocked = ranged.needsCocking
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
  suits: ({ sheet }) => sheet.arms.some(({ name }) => name !== sheet.readied),
  *perform({ table, actor }) {
    const { sheet } = actor
    const from = sheet.arms.filter(({ name }) => name !== sheet.readied)
    const arm = yield* pick({
      key: 'weapon',
      label: 'Weapon',
      from,
      option: ({ name }) => ({ value: name, label: capitalised(name) }),
      fallback: from[0],
      none: `${actor.name} has no other weapon.`,
    })
    const [here, there] = [table.board?.cellOf(actor.id), arm.dropped?.at]
    if (table.board && here && there && distance(table.board.grid, here, there) > 1) {
      yield* objection(table, 'out-of-reach', `The ${arm.name} lies out of reach, where it fell.`)
    }
    yield* spend(table, actor, 'standard', 'Ready')
    report(table, [actor], `${actor.name} ${arm.dropped ? 'picks up' : 'readies'} the ${arm.name}.`)
    arm.dropped = null
    sheet.readied = arm.name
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
  suits: ({ sheet }) => Boolean(armNamed(sheet, sheet.readied)?.fired),
  perform: (doing) => load(doing, inHand(doing.actor.sheet)),
}

export const cock: Deed = {
  id: 'cock',
  label: 'Cock',
  icon: 'winchester-rifle',
  group: 'Prepare',
  instant: true,
  time: 'quick',
  suits: ({ sheet }) => Boolean(armNamed(sheet, sheet.readied)?.isUncocked),
  perform: (doing) => cockWeapon(doing, inHand(doing.actor.sheet)),
}
