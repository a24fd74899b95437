import { z } from 'zod'
import type { Option } from '../actions'
import type { Panel } from '../blocks'
import type { Button } from '../calls'
import { id, takes } from './request'

interface HoardView {
  id: string
  /** Empty for what lies loose. */
  name: string
  panel: Panel
  /** One of the `places` of the list. */
  where: string
  /** The most weight that it holds. */
  limit: number | null
  /** The stash stays with the party, and cannot be removed. */
  isFixed: boolean
}

export interface HoardsView {
  hoards: HoardView[]
  places: Option[]
}

interface StockRow {
  /** Its place in the stock list. Null for an item of the GM's that is sold without being listed. */
  line: number | null
  name: string
  icon: string
  detail: string
  price: string
  /** Empty where there is always another. */
  count: string
  buy: Button
}

export interface ShopView {
  rows: StockRow[]
  where: string
  places: Option[]
  roll: Button
}

const text = z.string().max(100_000)

export const itemRequests = {
  'hoard.list': takes().gives<HoardsView>(),
  /** What lies at a room, a map or a place, or is in the hoard itself. */
  'hoard.at': takes({ kind: id, id }).gives<Panel[]>(),
  'hoard.create': takes({ name: text, where: text }).gives<string>(),
  'hoard.move': takes({ id, where: text }),
  /** 0 is no limit. */
  'hoard.setLimit': takes({ id, limit: z.int().min(0).max(1_000_000) }),
  'hoard.remove': takes({ id }),
  'shop.view': takes({ id }).gives<ShopView | null>(),
  'shop.move': takes({ id, where: text }),
  /** A typed list, as on a sheet. A count limits the stock. */
  'shop.stock': takes({ id, text }),
  'shop.setLine': takes({ id, line: z.int(), field: z.enum(['price', 'count']), value: text }),
  'shop.dropLine': takes({ id, line: z.int() }),
}
