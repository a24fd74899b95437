/** What the seeded player checks of each character that a step has changed. */
import { isOut } from './character/numbers'
import { stateOf } from './model/game'
import type { Character, Table } from './model/game'

export function faultsOf(table: Table, figure: Character): (string | false)[] {
  const { id, name, sheet } = figure
  const { focus, wait } = stateOf(table, figure)
  const places = table.fight?.turns.order.filter((each) => each === id).length ?? 0
  return [
    isOut(figure) && sheet.stance !== 'prone' && `${name} is out, and not Prone.`,
    isOut(figure) && (focus ?? wait) !== null && `${name} is out, and still intent on something.`,
    places !== Number(table.fight?.fighters.includes(id) ?? 0) &&
      `${name} has ${places} places in the order.`,
  ]
}
