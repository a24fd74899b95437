import { nonZero } from '@shared/explained'
import { listed } from '@shared/words'
import { confirm, pickCharacter, title } from '../../core/ask'
import { itemName } from '../../core/item'
import type { Item } from '../../core/item'
import { groundAt } from '../../core/items/holders'
import { newItem, RATION } from '../../core/items/supplies'
import { lotOf, receive } from '../../core/items/transfer'
import type { Procedure } from '../../core/procedure'
import { entryOf } from '../bestiary/creatures'
import { banded } from '../character/banding'
import { skillOf } from '../character/bonus'
import { isDown, maxHp } from '../character/pools'
import { ableTroupe } from '../character/troupe'
import { check } from '../checks/check'
import { toolsFor } from '../checks/tools'
import { amountOf } from '../health/harm'
import { cycleOf } from '../model/clock'
import type { Character, Table, TableAction } from '../model/game'
import { isAnimal } from '../model/sheet'

/** A carcass spoils in the heat, and keeps in the cold. */
const CYCLE_BONUSES: Record<string, number> = { Sylfs: -2, Sables: 2 }

/** A ration of meat for each HP, and whatever Ingredients its kind gives. */
function* yieldOf(table: Table, carcass: Character): Procedure<Item[]> {
  const { sheet } = carcass
  const items = isAnimal(sheet) && !sheet.swarm ? [newItem(table, RATION, maxHp(sheet))] : []
  for (const { sphere, dice, part } of entryOf(carcass)?.harvest ?? []) {
    const count =
      dice === 'half Strength'
        ? Math.round(sheet.strength / 2)
        : yield* amountOf(dice, `Ingredients from its ${part}`)
    if (count > 0)
      items.push({ ...newItem(table, 'Ingredient', count), name: `${sphere} Ingredient` })
  }
  return items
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
