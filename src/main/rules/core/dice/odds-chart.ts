import type { Block, BlockOf } from '@shared/blocks'
import { numeral } from '@shared/words'
import type { Odds } from './odds'

const MOST_COLUMNS = 48

/** Results this far out in either tail would be columns of no height. */
const TAIL = 0.0002

export const briefly = (value: number): string => numeral(Number(value.toFixed(2)))

/** The likely results, gathered into ranges if they are too many to draw. */
export function oddsColumns({ chances }: Odds): BlockOf<'chances'>['columns'] {
  let below = 0
  const likely = [...chances].filter(([, chance]) => {
    below += chance
    return chances.size <= MOST_COLUMNS / 2 || (below > TAIL && below - chance < 1 - TAIL)
  })
  const [least = 0, most = 0] = [likely[0]?.[0], likely.at(-1)?.[0]]
  const width = Math.ceil((most - least + 1) / MOST_COLUMNS)
  const ranges = Map.groupBy(likely, ([result]) =>
    likely.length > MOST_COLUMNS ? Math.floor((result - least) / width) : result,
  )
  return [...ranges.values()].map((range) => ({
    label: [...new Set([range[0], range.at(-1)].map((end) => briefly(end?.[0] ?? 0)))].join(' to '),
    chance: range.reduce((sum, [, chance]) => sum + chance, 0),
  }))
}

export const oddsBlocks = (odds: Odds): Block[] => [
  { kind: 'chances', columns: oddsColumns(odds) },
  { kind: 'text', tone: 'faint', text: `On average ${briefly(odds.mean)}. ${odds.caveat ?? ''}` },
]
