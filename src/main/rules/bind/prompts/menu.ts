import type * as menus from '../../core/menu'
import type { Table } from '../model/game'

export type MenuItem = menus.MenuItem<Table>
