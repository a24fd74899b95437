import { confirm } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { passTime } from '../../core/time'
import { SECONDS_AN_INTERVAL } from '../model/clock'
import type { Table } from '../model/game'

/** For work that takes an Interval. It is unticked when others have worked in the same one. */
export function* takeAnInterval(table: Table): Procedure {
  const passing = { key: 'passes', label: 'An Interval passes', fallback: !table.fight }
  if (yield* confirm(passing)) yield* passTime(table, SECONDS_AN_INTERVAL)
}
