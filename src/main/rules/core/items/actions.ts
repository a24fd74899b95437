import type { Action } from '../action'
import { menu } from '../menu'
import type { MenuItem } from '../menu'
import type { Table } from '../table'
import { acquire, drop, dropCoins, give, giveCoins, identifyItem, pay, useItem } from './handling'
import { lootingActions } from './looting'
import { shareOut, shareReward } from './sharing'
import { buy, buyUnlisted, sell } from './shopping'

const GEAR_MENU = [
  give,
  drop,
  useItem,
  identifyItem,
  acquire,
  buy,
  buyUnlisted,
  sell,
  giveCoins,
  pay,
  dropCoins,
]

/** A Gear button under the heading given, with any actions of the game's own, and all it leads to. */
export const gearActions = <On extends Table>(
  group: string,
  own: MenuItem<On>[] = [],
): Action<On>[] => [
  ...menu<On>({ id: 'gear', label: 'Gear', icon: 'knapsack', group, needs: 'nothing' }, [
    ...GEAR_MENU,
    ...own,
  ]),
  ...lootingActions,
  shareOut,
  shareReward,
]
