import { hoardPanel } from '@main/rules/core/items/gear-views'
import { holdersAt } from '@main/rules/core/items/holders'
import { gearPhrases } from '@main/rules/core/items/phrases'
import type { itemRequests } from '@shared/contract/items'
import { findEntry } from '../content/entries'
import { command, view } from '../core/feature'
import type { Feature } from '../core/feature'
import { createHoard, hoardsView, moveHoard, removeHoard } from './hoards'
import { placeAnswered } from './places'
import { addSample } from './sample'
import { addStock, editableShop, rollStock, setLine, shopView } from './shops'

export const itemFeature: Feature<typeof itemRequests> = {
  kinds: ({ gear }) => [gear.hoards],
  actions: [rollStock],
  phrases: gearPhrases,
  addSample,
  handlers: {
    'hoard.list': view(hoardsView),
    'hoard.at': view((table, location) =>
      table.records.at(location)
        ? holdersAt(table, location).map((each) => hoardPanel(table, each))
        : [],
    ),
    'hoard.create': command('Add a hoard', (table, { name, where }) =>
      createHoard(table, name, where),
    ),
    'hoard.move': command('Move a hoard', (table, { id, where }) =>
      moveHoard(table, table.records.get(table.ruleset.gear.hoards, id), where),
    ),
    'hoard.setLimit': command('Change what a hoard bears', (table, { id, limit }) => {
      table.records.get(table.ruleset.gear.hoards, id).limit = limit || null
    }),
    'hoard.remove': command('Remove a hoard', (table, { id }) =>
      removeHoard(table, table.records.get(table.ruleset.gear.hoards, id)),
    ),
    'shop.view': view((table, { id }) => {
      const shop = findEntry(table, table.ruleset.gear.shops, id)
      return shop ? shopView(table, shop) : null
    }),
    'shop.move': command('Move a shop', (table, { id, where }) => {
      editableShop(table, id).at = placeAnswered(table, where)
    }),
    'shop.stock': command('Stock a shop', (table, { id, text }) =>
      addStock(table, editableShop(table, id), text),
    ),
    'shop.setLine': command('Change a shop', (table, { id, line, field, value }) =>
      setLine(table, editableShop(table, id), line, field, value),
    ),
    'shop.dropLine': command('Change a shop', (table, { id, line }) => {
      editableShop(table, id).stock.splice(line, 1)
    }),
  },
}
