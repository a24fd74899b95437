/** `3 [[Goblin]]` and `1d4 [[Wolf|wolves]]`. */
import type { TableAction } from '@main/rules/core/action'
import { roll, title } from '@main/rules/core/ask'
import type { Procedure } from '@main/rules/core/procedure'
import { MOST_FOES } from '@shared/characters'
import { PAGE_ACTIONS } from '@shared/pages'
import { diceOf, NUMBER_WORDS } from '@shared/markdown/plays'
import { refuse } from '@shared/refusal'
import { anyone } from '../characters/bestiary'
import { summon } from '../characters/summon'
import type { CampaignTable } from '../core/campaign-table'

/** "3 × " is 3. */
const withoutTimes = (amount: string): string => amount.trim().replace(/(?<=\d) ?[x×]$/i, '')

/** A numeral, a number in words, or dice to roll. */
export function* amountOf(amount: string): Procedure<number> {
  const printed = withoutTimes(amount)
  const word = NUMBER_WORDS.indexOf(printed.toLowerCase())
  if (word >= 0) return word + 1
  const dice = diceOf(printed)
  if (/^\d+$/.test(dice)) return Number(dice)
  return (yield* roll({ key: 'how-many', label: 'How many', dice, gm: true })).total
}

export const bringInAction: TableAction<CampaignTable> = {
  id: PAGE_ACTIONS.count,
  label: 'Add foes',
  *run(table, { answers = {} }) {
    const creature = anyone(table, String(answers.id))
    const printed = withoutTimes(String(answers.amount))
    yield* title(`Add ${printed} × ${creature.name}`)
    const count = yield* amountOf(printed)
    if (count > MOST_FOES) refuse(`At most ${MOST_FOES} can be brought in at once.`)
    if (count > 0) yield* summon(table, creature, { count })
    else table.log({ kind: 'roll', text: `${printed} × ${creature.name}: none.`, audience: 'gm' })
  },
}
