import { anyone } from '@main/campaign/characters/bestiary'
import type { StatCard } from '@shared/print/printouts'
import { asKnown, castChoices, paperCard } from './cast'
import { repeated, titleOf } from './printable'
import type { Printable } from './printable'

export const cards: Printable = {
  choices(table) {
    const usual = table.characters('foe').length > 0 ? 'foe' : 'player'
    return castChoices(table, ({ role }) => role === usual)
  },

  compose(table, { ids, copies, audience }) {
    const chosen = ids.map((id): StatCard => {
      const character = anyone(table, id)
      const { name, icon, notes, conditions } = character
      return audience === 'gm'
        ? { name, icon, notes, conditions, ...paperCard(table, character) }
        : { name, icon, ...paperCard(table, asKnown(table, character)) }
    })
    const names = chosen.map(({ name }) => name)
    return {
      title: titleOf(names, 'Stat blocks'),
      matter: { kind: 'cards', cards: repeated(chosen, copies) },
    }
  },
}
