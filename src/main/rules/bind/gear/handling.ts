/** What is in the hands, on the body and in the backpack. */
import { capitalised, listed } from '@shared/words'
import { askNumber, choose, confirm, objection, toggles } from '../../core/ask'
import { itemName } from '../../core/item'
import { askItem, stackOption } from '../../core/items/questions'
import { countOf, keyOf, stackWithKey } from '../../core/items/stacks'
import { letFall } from '../../core/items/transfer'
import { handLimits } from '../character/load'
import { record, watchPenalty } from '../character/narrate'
import { check } from '../checks/check'
import { drawCost } from '../combat/stance'
import { isTooSoreForArmour } from '../health/boils'
import { wear, wield } from '../inventory/belongings'
import { isHeld } from '../model/item'
import type { MenuItem } from '../prompts/menu'
import { readyToAct, spendAp } from '../turns/action-points'

const BACKPACK = 'backpack'

const dropPack: MenuItem = {
  id: 'drop-pack',
  label: 'Drop the backpack',
  needs: 'life',
  hint: '1 AP, and Dexterity + Survival at TN 6.',
  appliesTo: (_, { sheet }) => countOf(sheet, BACKPACK) > 0,
  *run(table, who) {
    yield* readyToAct(table, who)
    const { gear } = who.sheet
    const loose = gear.filter(({ name, place }) => place === 'carried' && name !== BACKPACK)
    const fallback = loose
      .filter(({ missile, weapon, weight }) => !missile && (!weapon || weight < 1))
      .map((item) => keyOf(gear, item))
    const packed = yield* toggles({
      key: 'packed',
      label: 'In the backpack',
      options: loose.map((item) => stackOption(table, gear, item)),
      fallback,
    })
    const tn = yield* askNumber({ key: 'tn', label: 'TN', min: 2, max: 20, fallback: 6 })
    const { outcome } = yield* check(table, who, {
      name: 'Dropping a backpack',
      attribute: 'dexterity',
      skill: 'survival',
      tn,
    })
    spendAp(table, who, 1)
    if (outcome !== 'prize')
      return record(table, 'supplies', who, `${who.name} is still tangled in the straps.`)
    const penaltyChange = watchPenalty(table, who)
    const shed = [BACKPACK, ...packed].flatMap((key) => stackWithKey(gear, key) ?? [])
    const dropped = shed.map((item) => itemName(letFall(table, who, item), item.count))
    record(table, 'supplies', who, `${who.name} sheds: ${listed(dropped)}.${penaltyChange()}`)
  },
}

const PLACES = [
  { value: 'arms', label: 'In the arms', hint: 'Over half their HP costs 1 AP a round.' },
  { value: 'hand', label: 'In one hand', hint: 'Over a quarter costs 1 AP more.' },
  { value: 'worn', label: 'Worn' },
  { value: 'carried', label: 'Put away' },
] as const

const PLACED = {
  arms: 'takes up',
  hand: 'takes in one hand',
  worn: 'puts on',
  carried: 'puts away',
}

const ready: MenuItem = {
  id: 'ready',
  label: 'Hold, wear or put away',
  needs: 'life',
  hint: 'Drawing takes 1 AP in a fight.',
  appliesTo: (_, { sheet }) => sheet.gear.length > 0,
  *run(table, who) {
    const item = yield* askItem(table, who.sheet.gear, `${who.name} has no gear.`)
    const options = PLACES.filter(({ value }) => value !== 'worn' || item.armour)
    const fallback = item.place !== 'carried' ? 'carried' : item.armour ? 'worn' : 'arms'
    const place = yield* choose({ key: 'place', label: capitalised(item.name), options, fallback })
    if (table.fight && !isHeld(item) && place !== 'carried') {
      const isPacked =
        countOf(who.sheet, BACKPACK) > 0 &&
        (yield* confirm({ key: 'packed', label: 'It is in the backpack', fallback: false }))
      const ap = isPacked ? Math.max(1, table.fight.turns.of[who.id]?.ap ?? 0) : drawCost(who)
      yield* readyToAct(table, who)
      spendAp(table, who, ap)
      if (isPacked)
        record(table, 'fight', who, `${who.name} rummages. It takes this round and the next.`)
    }
    if (place === 'worn' && isTooSoreForArmour(who.sheet))
      yield* objection(table, 'too-sore', `A boil keeps ${who.name} out of armour.`)
    if (place === 'worn') wear(who.sheet, item)
    else if (place !== 'carried' && (item.weapon ?? item.missile)) wield(who.sheet, item)
    item.place = place
    const strain = handLimits(table, who).length
    record(
      table,
      'supplies',
      who,
      `${who.name} ${PLACED[place]} the ${item.name}.${strain > 0 ? ` That costs ${strain} AP each round.` : ''}`,
    )
  },
}

export const handling = [ready, dropPack]
