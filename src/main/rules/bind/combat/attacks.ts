import type { Procedure } from '../../core/procedure'
import { wielded } from '../inventory/belongings'
import type { CharacterAction, Character, Table } from '../model/game'
import { apCost } from '../model/item'
import type { MenuItem } from '../prompts/menu'
import { costing } from '../turns/action-points'
import { closeIn } from './closing'
import type { Alternative } from './closing'
import { engage } from './engaging'
import { exchange } from './exchange'
import { isLauncher, missilesOf, shotWith, whyNotShoot } from './missiles'
import { shoot } from './shot'

function strikeFromQueue({ fight }: Table, attacker: Character): void {
  const place = fight?.turns.queue.findIndex(({ attackerId }) => attackerId === attacker.id) ?? -1
  if (place >= 0) fight?.turns.queue.splice(place, 1)
}

function shotsAt(table: Table, who: Character, target: Character): Alternative[] {
  const item = missilesOf(who.sheet).find((each) => !whyNotShoot(table, who, each))
  if (!item) return []
  const label = `${isLauncher(item) ? 'Shoot' : 'Throw'} the ${item.name}`
  return [{ value: 'shoot', label, run: () => shoot(table, who, target) }]
}

export const attack: CharacterAction = {
  id: 'attack',
  label: 'Attack',
  icon: 'crossed-swords',
  key: 'A',
  group: 'Combat',
  isAttack: true,
  offer: (table, who) => costing(table, who, apCost(wielded(who.sheet))),
  *run(table, who) {
    const target = yield* engage(table, who, 'attacks')
    strikeFromQueue(table, who)
    const others = table.board ? shotsAt(table, who, target) : []
    if (yield* closeIn(table, who, target, others)) yield* exchange(table, who, target)
  },
}

function* takeAim(table: Table, who: Character): Procedure {
  const target = yield* engage(table, who, 'shoots at')
  strikeFromQueue(table, who)
  yield* shoot(table, who, target)
}

export const throwAnything: MenuItem = {
  id: 'throw',
  label: 'Throw something',
  hint: 'Anything not made for it is at −2 to hit and −2 Damage, and costs its Weight in AP.',
  appliesTo: (_, { sheet }) => sheet.gear.length > 0 && missilesOf(sheet).length === 0,
  run: takeAim,
}

export const shootAction: CharacterAction = {
  id: 'shoot',
  label: 'Shoot or throw',
  icon: 'pocket-bow',
  key: 'S',
  group: 'Combat',
  isAttack: true,
  offer(table, who) {
    const [item] = missilesOf(who.sheet)
    if (!item) return undefined
    const { cost, whyNot } = costing(table, who, shotWith(table, who, item).cost)
    return { cost, whyNot: whyNot ?? whyNotShoot(table, who, item) }
  },
  run: takeAim,
}
