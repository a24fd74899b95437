import { nonZero } from '@shared/explained'
import { listed } from '@shared/words'
import { confirm, pickCharacter, title } from '../../core/ask'
import { dayOf } from '../../core/calendar/calendar'
import { itemName } from '../../core/item'
import { groundAt, holderOf, partyHoards } from '../../core/items/holders'
import { countOf } from '../../core/items/stacks'
import { RATION } from '../../core/items/supplies'
import { lotOf, receive, takeItem } from '../../core/items/transfer'
import type { Procedure } from '../../core/procedure'
import { entryOf } from '../bestiary/creatures'
import { banded } from '../character/banding'
import { skillOf } from '../character/bonus'
import { isDown, maxHp } from '../character/pools'
import { ableTroupe } from '../character/troupe'
import { check } from '../checks/check'
import { toolsFor } from '../checks/tools'
import { amountOf } from '../health/harm'
import { newThing } from '../inventory/belongings'
import { isIngredient, rollRot } from '../inventory/rot'
import { afterIntervals, cycleOf } from '../model/clock'
import type { Character, Table, TableAction } from '../model/game'
import type { Item } from '../model/item'
import { temperatureOn } from '../model/seasons'
import { isAnimal } from '../model/sheet'

/** A carcass spoils in the heat, and keeps in the cold. */
const CYCLE_BONUSES: Record<string, number> = { Sylfs: -2, Sables: 2 }

/** The parts themselves, until with those on the ground and in the packs they make an Ingredient. */
function gathered(
  table: Table,
  carcass: Character,
  {
    item,
    each,
    count,
    ingredient,
  }: { item: string; each: number; count: number; ingredient: string },
): Item {
  const holders = [
    groundAt(table, carcass),
    ...ableTroupe(table).map(holderOf),
    ...partyHoards(table),
  ]
  let wanted = each - count
  if (holders.reduce((sum, { has }) => sum + countOf(has, item), 0) < wanted)
    return newThing(table, item, count)
  for (const holder of holders) {
    for (const stack of holder.has.gear.filter(({ name }) => name === item)) {
      const taken = Math.min(wanted, stack.count)
      if (taken > 0) takeItem(table, holder, stack, taken)
      wanted -= taken
    }
  }
  return newThing(table, ingredient)
}

/** A ration of meat for each HP, and whatever Ingredients its kind gives. */
function* yieldOf(table: Table, carcass: Character): Procedure<Item[]> {
  const { sheet } = carcass
  const items = isAnimal(sheet) && !sheet.swarm ? [newThing(table, RATION, maxHp(sheet))] : []
  const temperature = temperatureOn(table, dayOf(table.now))
  const halves: Partial<Record<string, number>> = {
    'half Strength': Math.round(sheet.strength / 2),
    'half HP': Math.floor(maxHp(sheet) / 2),
  }
  for (const { sphere, dice, part, gathers, ...only } of entryOf(carcass)?.harvest ?? []) {
    if (only.onlyWhen && !only.onlyWhen.includes(temperature)) continue
    if (sheet.dexterity < (only.leastDexterity ?? -Infinity)) continue
    const count = halves[dice] ?? Math.max(1, yield* amountOf(dice, `Ingredients from its ${part}`))
    const ingredient = `${sphere} Ingredient`
    if (gathers) items.push(gathered(table, carcass, { ...gathers, count, ingredient }))
    else if (count > 0) items.push(newThing(table, ingredient, count))
  }
  return items
}

function* dateIngredients(table: Table, items: Item[], isMangled: boolean): Procedure {
  if (items.length === 0) return
  const below = { key: 'underground', label: 'Underground', fallback: false, tucked: true }
  const rotsAt = isMangled
    ? afterIntervals(table, 1)
    : yield* rollRot(table, { isUnderground: yield* confirm(below), selfRolled: true })
  for (const item of items) item.rotsAt = rotsAt
}

export function* harvest(table: Table, carcass: Character): Procedure {
  const able = ableTroupe(table)
  const knack = ({ sheet }: Character): number => sheet.dexterity + skillOf(sheet, 'cultivation')
  const [fallback] = able.toSorted((a, b) => knack(b) - knack(a))
  const who = yield* pickCharacter({ key: 'butcher', label: 'By', from: able, fallback })
  const tools = toolsFor(who.sheet, 'cultivation')
  const cycle = cycleOf(table)
  const extra = nonZero([
    {
      source: listed(tools.map(({ source }) => source)),
      value: banded(tools.map(({ value }) => value)),
    },
    { source: cycle, value: CYCLE_BONUSES[cycle] ?? 0 },
  ])
  const pair = { attribute: 'dexterity', skill: 'cultivation' } as const
  const { outcome } = yield* check(table, who, { name: 'Harvesting', ...pair, tn: 12, extra })
  Object.assign(carcass.sheet, { isHarvested: true, isDead: true })

  const isKept =
    outcome === 'prize' ||
    (outcome === 'tie' &&
      (yield* confirm({ key: 'at-once', label: 'They use it at once', fallback: true })))
  const items = isKept ? yield* yieldOf(table, carcass) : []
  yield* dateIngredients(table, items.filter(isIngredient), outcome === 'tie')
  receive(table, groundAt(table, carcass), lotOf(...items))
  const haul = listed(items.map((item) => itemName(item, item.count))) || 'nothing of use'
  const warning = isKept && outcome === 'tie' ? ' It will not keep.' : ''
  table.log({
    kind: 'supplies',
    audience: 'everyone',
    text: `${carcass.name} yields ${haul}.${warning}`,
    who: [carcass],
  })
}

export const harvestAction: TableAction = {
  id: 'harvest',
  label: 'Harvest',
  *run(table) {
    const fallen = table
      .characters('foe', 'bystander', 'companion')
      .filter(({ sheet }) => isDown(sheet))
    const carcass = yield* pickCharacter({
      key: 'carcass',
      label: 'Carcass',
      from: fallen.filter(({ sheet }) => !sheet.isHarvested),
      none: 'There is no carcass to harvest.',
    })
    yield* title(`Harvesting ${carcass.name}`)
    yield* harvest(table, carcass)
  },
}
