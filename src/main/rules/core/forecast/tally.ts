import type { FightFigures, Share } from '@shared/contract/forecast'
import type { FightResult, Scenario } from './simulation'

/** With its 95% Wilson interval, which stays honest near 0 and 1. */
export function share(times: number, of: number): Share {
  const [z, chance] = [1.96, times / of]
  const centre = (times + z ** 2 / 2) / (of + z ** 2)
  const spread = (z * Math.sqrt(times * (1 - chance) + z ** 2 / 4)) / (of + z ** 2)
  return { chance, low: Math.max(0, centre - spread), high: Math.min(1, centre + spread) }
}

/** How one scenario's fights have gone. It is plain data, so that threads can pool theirs. */
export interface Score {
  fights: number
  endings: Record<FightResult['ending'], number>
  withAFall: number
  /** By character id. */
  falls: Record<string, number>
  /** By rounds. */
  lengths: number[]
  examples: FightFigures['examples']
}

export const noScore = (): Score => ({
  fights: 0,
  endings: { won: 0, lost: 0, undecided: 0 },
  withAFall: 0,
  falls: {},
  lengths: [],
  examples: {},
})

/** Fights must be scored in the order of their numbers. */
export function addFight(score: Score, number: number, result: FightResult): void {
  const { ending, rounds, fallen } = result
  score.fights++
  score.endings[ending]++
  score.examples[ending] ??= number
  score.lengths[rounds] = (score.lengths[rounds] ?? 0) + 1
  if (fallen.size > 0) score.withAFall++
  for (const id of fallen) score.falls[id] = (score.falls[id] ?? 0) + 1
}

export function figuresOf({ state }: Scenario, scores: Score[]): FightFigures {
  const total = (of: (score: Score) => number | undefined): number =>
    scores.reduce((sum, score) => sum + (of(score) ?? 0), 0)
  const fights = total((score) => score.fights)
  const shareWith = (of: (score: Score) => number | undefined): Share => share(total(of), fights)
  const lengths = Array.from(
    { length: Math.max(...scores.map((score) => score.lengths.length)) },
    (_, rounds) => total((score) => score.lengths[rounds]) / fights,
  )
  const latestFirst = scores
    .flatMap(({ examples }) => Object.entries(examples))
    .sort(([, a], [, b]) => b - a)
  return {
    fights,
    won: shareWith(({ endings }) => endings.won),
    lost: shareWith(({ endings }) => endings.lost),
    undecided: shareWith(({ endings }) => endings.undecided),
    anyoneFalls: shareWith(({ withAFall }) => withAFall),
    lengths,
    meanRounds: lengths.reduce((sum, chance, rounds) => sum + chance * rounds, 0),
    risks: state.characters
      .filter(
        ({ role, presence }) =>
          (role === 'player' || role === 'companion') && presence === 'present',
      )
      .map(({ id, name }) => ({ name, ...shareWith(({ falls }) => falls[id]) })),
    examples: Object.fromEntries(latestFirst),
  }
}
