/** Moving gear between people, the ground and the hands. */
import type { Option } from '@shared/actions'
import { capitalised, listed, numeral } from '@shared/words'
import {
  askNumber,
  choose,
  confirm,
  pick,
  pickCharacter,
  say,
  title,
  toggles,
} from '../../core/ask'
import { areOpposed } from '../../core/fight'
import type { Procedure } from '../../core/procedure'
import { handLimits, load, penalty } from '../character/load'
import { record, watchPenalty } from '../character/narrate'
import { check } from '../checks/check'
import { drawCost } from '../combat/stance'
import { countOf, stow, take, wear, wield } from '../inventory/belongings'
import { addCoins, coinCount, COINS, coinsText } from '../inventory/coins'
import type { Character, Table } from '../model/game'
import { isHeld, itemName } from '../model/item'
import type { Item } from '../model/item'
import type { MenuItem } from '../prompts/menu'
import { readyToAct, spendAp } from '../turns/action-points'
import { othersPresent } from '../turns/others'

const BACKPACK = 'backpack'

const itemOption = (item: Item): Option => ({
  value: item.name,
  label: capitalised(itemName(item, item.count)),
})

export const askItem = (from: Item[], none: string): Procedure<Item> =>
  pick({
    key: 'item',
    label: 'What',
    from,
    option: itemOption,
    fallback: from.length === 1 ? from[0] : undefined,
    none,
  })

export function* askCount({ count }: Item, fallback: number): Procedure<number> {
  return count === 1
    ? 1
    : yield* askNumber({
        key: 'count',
        label: `How many of ${count}`,
        min: 1,
        max: count,
        fallback,
      })
}

/** Call before a change. The result shows each one's load and penalty, before and after. */
export function weighUp(table: Table, people: Character[]): () => Procedure {
  const before = people.map((who) => ({ who, weight: load(who.sheet), drag: penalty(table, who) }))
  return function* () {
    for (const { who, weight, drag } of before) {
      const now = penalty(table, who)
      const text = `${who.name}: load ${weight} → ${load(who.sheet)}, penalty ${numeral(drag)} → ${numeral(now)}`
      yield* say(text, now < drag ? 'bad' : now > drag ? 'good' : 'faint')
    }
  }
}

function askRecipient(table: Table, giver: Character): Procedure<Character> {
  const from = othersPresent(table, giver).sort(
    (a, b) => Number(areOpposed(giver, a)) - Number(areOpposed(giver, b)),
  )
  return pickCharacter({
    key: 'target',
    label: 'To',
    from,
    hint: (who) => `Load ${load(who.sheet)}`,
  })
}

const give: MenuItem = {
  id: 'give',
  label: 'Give',
  hint: 'Or drag it from their sheet to another’s card.',
  appliesTo: (_, { sheet }) => sheet.gear.length > 0,
  *run(table, who) {
    const item = yield* askItem(who.sheet.gear, `${who.name} has nothing to give.`)
    const other = yield* askRecipient(table, who)
    yield* title(`${who.name} gives ${other.name} something`)
    const count = yield* askCount(item, item.weight < 1 ? item.count : 1)
    const [compare, mine, theirs] = [
      weighUp(table, [who, other]),
      watchPenalty(table, who),
      watchPenalty(table, other),
    ]
    const given = take(who.sheet.gear, item.name, count)
    if (given) stow(other.sheet.gear, given)
    yield* compare()
    table.log({
      kind: 'supplies',
      audience: 'everyone',
      text: `${who.name} gives ${other.name}: ${itemName(item, count)}.${mine()}${theirs()}`,
      who: [who, other],
    })
  },
}

const giveCoins: MenuItem = {
  id: 'give-coins',
  label: 'Give coins',
  hint: 'Over fifty, every hundred fill a slot.',
  appliesTo: (_, { sheet }) => coinCount(sheet.coins) > 0,
  *run(table, who) {
    const other = yield* askRecipient(table, who)
    const { coins } = who.sheet
    const compare = weighUp(table, [who, other])
    const given = { cp: 0, sp: 0, gp: 0 }
    for (const coin of COINS.filter((each) => coins[each] > 0)) {
      given[coin] = yield* askNumber({
        key: coin,
        label: coin,
        min: 0,
        max: coins[coin],
        fallback: coins[coin],
        row: 'Coins',
      })
      coins[coin] -= given[coin]
    }
    addCoins(other.sheet.coins, given)
    yield* compare()
    table.log({
      kind: 'supplies',
      audience: 'everyone',
      text: `${who.name} gives ${other.name} ${coinsText(given)}.`,
      who: [who, other],
    })
  },
}

function setDown(table: Table, who: Character, name: string, count?: number): string {
  const dropped = take(who.sheet.gear, name, count)
  if (dropped) stow(table.memory.ground, dropped)
  return dropped ? itemName(dropped, dropped.count) : ''
}

const drop: MenuItem = {
  id: 'drop',
  label: 'Drop',
  hint: 'No AP. It stays on the ground until someone takes it.',
  appliesTo: (_, { sheet }) => sheet.gear.length > 0,
  *run(table, who) {
    const item = yield* askItem(who.sheet.gear, `${who.name} has nothing to drop.`)
    const penaltyChange = watchPenalty(table, who)
    const dropped = setDown(table, who, item.name, yield* askCount(item, 1))
    record(table, 'supplies', who, `${who.name} drops: ${dropped}.${penaltyChange()}`)
  },
}

const dropPack: MenuItem = {
  id: 'drop-pack',
  label: 'Drop the backpack',
  hint: '1 AP, and Dexterity + Survival at TN 6.',
  appliesTo: (_, { sheet }) => countOf(sheet, BACKPACK) > 0,
  *run(table, who) {
    yield* readyToAct(table, who)
    const loose = who.sheet.gear.filter(
      ({ name, place }) => place === 'carried' && name !== BACKPACK,
    )
    const fallback = loose
      .filter(({ missile, weapon, weight }) => !missile && (!weapon || weight < 1))
      .map(({ name }) => name)
    const packed = yield* toggles({
      key: 'packed',
      label: 'In the backpack',
      options: loose.map(itemOption),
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
    const dropped = [BACKPACK, ...packed].map((name) => setDown(table, who, name)).filter(Boolean)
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
  hint: 'Drawing takes 1 AP in a fight.',
  appliesTo: (_, { sheet }) => sheet.gear.length > 0,
  *run(table, who) {
    const item = yield* askItem(who.sheet.gear, `${who.name} has no gear.`)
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

export const handling = [give, drop, ready, dropPack, giveCoins]
