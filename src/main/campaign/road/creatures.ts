import { lazy } from '@main/rules/core/catalogue'
import type { Wilds } from '@main/rules/core/travel'
import { folded } from '@shared/words'
import { builtInCreatures } from '../characters/bestiary'
import { plurals } from '../characters/names'
import type { CampaignTable } from '../core/campaign-table'
import { remembering } from '../core/remembering'

const plain = (text: string): string =>
  folded(text)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()

/** The most of a name that a plural changes: "knife", "pikeman". */
const ENDING = 2

/**
 * The longest name wins, so that "raknid hatchlings" are not a raknid. The names come as one text,
 * so that the same ones are recognised from one step to the next.
 */
const longestFirst = remembering(1, (lines: string) =>
  lines
    .split('\n')
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((name) => ({ name, one: plain(name) })),
)

export function creatureFinder(table: CampaignTable): Wilds['creatureIn'] {
  const creatures = lazy(() => {
    const builtIn = builtInCreatures(table.ruleset).map(({ name }) => name)
    return longestFirst([...table.names('template'), ...builtIn].join('\n'))
  })
  return (words) => {
    const text = ` ${plain(words)} `
    const isNamed = ({ one }: { one: string }): boolean =>
      text.includes(one.slice(0, -ENDING)) &&
      [one, ...plurals(one)].some((form) => text.includes(` ${form} `))
    return creatures().find(isNamed)?.name
  }
}
