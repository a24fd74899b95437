/** What all work on Ingredients shares. It is never a Resting or a Banding Action. */
import { nonZero } from '@shared/explained'
import type { Term } from '@shared/explained'
import { capitalised, listed, signed } from '@shared/words'
import { pick, say } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import type { Character, Table } from '../model/game'
import type { Spell } from '../model/spell'

export const WORKPLACES: Term[] = [
  { source: 'Campfire', value: 0 },
  { source: 'Kitchen', value: 1 },
  { source: 'Workshop', value: 2 },
  { source: 'Castle laboratory', value: 3 },
]

export function* askWorkplace(from = WORKPLACES): Procedure<Term[]> {
  const option = ({ source, value }: Term) => ({
    value: source,
    label: `${source} ${signed(value)}`,
  })
  return nonZero([
    yield* pick({ key: 'workplace', label: 'Where', from, option, fallback: from[0] }),
  ])
}

/** By the Failure Margin, from 1. */
export const MISHAPS = ['Warp', 'Wane', 'Wax']

export const MISHAP_DESCRIPTORS = ['Divergent', 'Duplicated', 'Detailed', 'Distant', 'Devious']

/** Failure casts a spell of the same Spheres and level. Only one of two Spheres can be Divergent. */
export function* mishap(
  table: Table,
  who: Character,
  { spheres, level }: Pick<Spell, 'spheres'> & { level: number },
  margin: number,
): Procedure {
  const descriptors = MISHAP_DESCRIPTORS.slice(spheres.length > 1 ? 0 : 1).slice(0, level - 1)
  const form = [...descriptors, MISHAPS[Math.min(-margin, MISHAPS.length) - 1]].join(' ')
  const text = `A mishap: ${who.name} lets loose a ${form} spell of ${listed(spheres.map(capitalised))}.`
  yield* say(text, 'bad')
  table.log({ kind: 'roll', audience: 'everyone', text, who: [who], tone: 'arcane' })
}
