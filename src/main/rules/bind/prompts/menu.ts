import { pick, title } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import type { Character, CharacterAction, Table } from '../model/game'

/** One of many rarer actions that share a button. */
export interface MenuItem {
  id: string
  label: string
  hint: string
  /** Always, unless it says otherwise. */
  appliesTo?(table: Table, who: Character): boolean
  run(table: Table, who: Character): Procedure
}

type Heading = Pick<CharacterAction, 'id' | 'label' | 'icon' | 'group' | 'needs'>

/** A button that asks which deed, and an action for each, which other buttons and phrases start. */
export function menu(heading: Heading, deeds: MenuItem[]): CharacterAction[] {
  const open = (table: Table, who: Character): MenuItem[] =>
    deeds.filter((deed) => deed.appliesTo?.(table, who) ?? true)
  const button: CharacterAction = {
    ...heading,
    offer: (table, who) => open(table, who)[0] && {},
    *run(table, who) {
      yield* title(`${who.name}: ${heading.label}`)
      const deed = yield* pick({
        key: 'deed',
        label: 'Which',
        from: open(table, who),
        option: ({ id, label, hint }) => ({ value: id, label, hint }),
        none: `None of those is open to ${who.name}.`,
      })
      yield* title(`${who.name}: ${deed.label}`)
      yield* deed.run(table, who)
    },
  }
  const { group, needs } = heading
  return [
    button,
    ...deeds.map(({ id, label, run }) => ({
      id,
      label,
      group,
      needs,
      run,
      offer: () => undefined,
    })),
  ]
}
