import { lazy } from '@main/rules/core/catalogue'
import type { Wilds } from '@main/rules/core/travel'
import { folded } from '@shared/words'
import { builtInCreatures } from '../characters/bestiary'
import { plurals } from '../characters/names'
import type { CampaignTable } from '../core/campaign-table'

const plain = (text: string): string =>
  folded(text)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()

/** The most of a name that a plural changes: "knife", "pikeman". */
const ENDING = 2

/** The longest name wins, so that "raknid hatchlings" are not a raknid. */
export function creatureFinder(table: CampaignTable): Wilds['creatureIn'] {
  const creatures = lazy(() =>
    [...table.names('template'), ...builtInCreatures(table.ruleset).map(({ name }) => name)]
      .sort((a, b) => b.length - a.length)
      .map((name) => ({ name, one: plain(name) })),
  )
  return (words) => {
    const text = ` ${plain(words)} `
    const isNamed = ({ one }: { one: string }): boolean =>
      text.includes(one.slice(0, -ENDING)) &&
      [one, ...plurals(one)].some((form) => text.includes(` ${form} `))
    return creatures().find(isNamed)?.name
  }
}
