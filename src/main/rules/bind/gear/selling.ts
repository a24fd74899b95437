import { choose, pick } from '../../core/ask'
import { bargain } from '../../core/items/shopping'
import { creatures } from '../bestiary/creatures'
import { combatRating } from '../character/numbers'
import { templeShare } from '../guard/service'
import { SILVER } from '../model/item'
import { isAnimal, sheetSchema } from '../model/sheet'
import type { MenuItem } from '../prompts/menu'

/** Each with the silver that it fetches for a point of CR. */
const STATES = [
  { value: 'alive', label: 'Alive', hint: 'Its CR in silver.', share: 1 },
  { value: 'dressed', label: 'Well dressed', hint: 'Half its CR.', share: 1 / 2 },
  { value: 'glut', label: 'To a stocked butcher', hint: 'A quarter of its CR.', share: 1 / 4 },
] as const

export const sellBeast: MenuItem = {
  id: 'sell-beast',
  label: 'Sell a beast',
  hint: 'A monster taken alive, or its body, priced by its CR.',
  needs: 'life',
  *run(table, who) {
    const beast = yield* pick({
      key: 'beast',
      label: 'Which',
      from: creatures()
        .map(({ name, sheet }) => ({ name, sheet: sheetSchema.parse(sheet) }))
        .filter(({ sheet }) => isAnimal(sheet) && !sheet.swarm),
      option: ({ name, sheet }) => ({
        value: name,
        label: name,
        hint: `CR ${combatRating(sheet)}`,
      }),
      none: 'The bestiary has no beasts.',
    })
    const state = yield* choose({
      key: 'state',
      label: 'Sold',
      options: STATES,
      fallback: 'dressed',
    })
    const share = STATES.find(({ value }) => value === state)?.share ?? 1
    const price = yield* bargain(table, who, {
      goods: beast.name.toLowerCase(),
      offer: Math.max(0, combatRating(beast.sheet)) * share * SILVER,
    })
    if (state !== 'alive') yield* templeShare(table, who, price)
  },
}
