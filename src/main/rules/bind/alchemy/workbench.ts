/** What all work on Ingredients shares. It is never a Resting or a Banding Action. */
import { nonZero } from '@shared/explained'
import type { Term } from '@shared/explained'
import { signed } from '@shared/words'
import { pick } from '../../core/ask'
import type { Procedure } from '../../core/procedure'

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
