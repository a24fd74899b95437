import type { CharacterAction } from './action'
import { pick, title } from './ask'
import { checkAble } from './incapacity'
import type { Need } from './incapacity'
import type { Procedure } from './procedure'
import type { Table } from './table'

type Someone<On extends Table> = ReturnType<On['character']>

/** One of many rarer actions that share a button. */
export interface MenuItem<On extends Table = Table> {
  id: string
  label: string
  hint: string
  /** Where it asks more of its actor than the rest of the menu does. */
  needs?: Need
  /** Always, unless it says otherwise. */
  appliesTo?(table: On, who: Someone<On>): boolean
  run(table: On, who: Someone<On>): Procedure
}

/** The question of which item. Stored steps hold answers under this key. */
export const MENU_KEY = 'deed'

type Heading = Pick<CharacterAction, 'id' | 'label' | 'icon' | 'group' | 'needs'>

/** A button that asks which item, and an action for each, which other buttons and phrases start. */
export function menu<On extends Table>(
  heading: Heading,
  items: MenuItem<On>[],
): CharacterAction<On>[] {
  const open = (table: On, who: Someone<On>): MenuItem<On>[] =>
    items.filter((item) => item.appliesTo?.(table, who) ?? true)
  const button: CharacterAction<On> = {
    ...heading,
    offer: (table, who) => open(table, who)[0] && {},
    *run(table, who) {
      yield* title(`${who.name}: ${heading.label}`)
      const item = yield* pick({
        key: MENU_KEY,
        label: 'Which',
        from: open(table, who),
        option: ({ id, label, hint }) => ({ value: id, label, hint }),
        none: `None of those is open to ${who.name}.`,
      })
      yield* title(`${who.name}: ${item.label}`)
      if (item.needs) yield* checkAble(table, who, item.needs)
      yield* item.run(table, who)
    },
  }
  const { group } = heading
  return [
    button,
    ...items.map(({ id, label, needs = heading.needs, run }) => ({
      id,
      label,
      group,
      needs,
      run,
      offer: () => undefined,
    })),
  ]
}
