import { asKnown } from '@main/campaign/audience/characters'
import { anyone } from '@main/campaign/characters/bestiary'
import { powerBlocks } from '@main/campaign/characters/power-list'
import type { StatCard } from '@shared/print/printouts'
import { castChoices } from './cast'
import { isItemChoice, itemCard, itemChoices } from './item-cards'
import { repeated, titleOf } from './printable'
import type { Printable } from './printable'
import { standingCard } from './standing'

export const cards: Printable = {
  choices(table) {
    const usual = table.characters('foe').length > 0 ? 'foe' : 'player'
    return [...castChoices(table, ({ role }) => role === usual), ...itemChoices(table)]
  },

  compose(table, { ids, copies, audience }) {
    const chosen = ids.map((id): StatCard => {
      if (isItemChoice(id)) return itemCard(table, id, audience === 'gm')
      const whole = anyone(table, id)
      const character = audience === 'gm' ? whole : asKnown(table, whole)
      const { name, trueName, icon, notes, conditions } = character
      const card = { name: trueName || name, icon, ...standingCard(table, character) }
      const { badges } = table.ruleset.views.statBlock(table, character)
      const blocks = [...card.blocks, ...powerBlocks(character)]
      return audience === 'gm' ? { ...card, blocks, badges, notes, conditions } : card
    })
    const names = chosen.map(({ name }) => name)
    return {
      title: titleOf(names, ids.every(isItemChoice) ? 'Items' : 'Stat blocks'),
      matter: { kind: 'cards', cards: repeated(chosen, copies) },
    }
  },
}
