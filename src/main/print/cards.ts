import { anyone } from '@main/campaign/characters/bestiary'
import type { StatCard } from '@shared/printouts'
import { asKnown, castChoices } from './cast'
import { repeated, titleOf } from './printable'
import type { Printable } from './printable'

export const cards: Printable = {
  choices: (context) => castChoices(context, ({ role }) => role === 'foe'),

  compose(context, { ids, copies, audience }) {
    const chosen = ids.map((id): StatCard => {
      const character = anyone(context, id)
      const { name, icon, notes, conditions } = character
      const { ruleset, table } = context
      return audience === 'gm'
        ? { name, icon, notes, conditions, ...ruleset.views.statBlock(table, character) }
        : { name, icon, ...ruleset.views.statBlock(table, asKnown(context, character)) }
    })
    const names = chosen.map(({ name }) => name)
    return {
      title: titleOf(names, 'Stat blocks'),
      matter: { kind: 'cards', cards: repeated(chosen, copies) },
    }
  },
}
