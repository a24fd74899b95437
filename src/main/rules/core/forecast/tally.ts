import type { FightFigures, Share } from '@shared/contract/forecast'
import type { Ruleset } from '../ruleset'
import { simulateFight } from './simulation'
import type { Scenario } from './simulation'

/** With its 95% Wilson interval, which stays honest near 0 and 1. */
export function share(times: number, of: number): Share {
  const [z, chance] = [1.96, times / of]
  const centre = (times + z ** 2 / 2) / (of + z ** 2)
  const spread = (z * Math.sqrt(times * (1 - chance) + z ** 2 / 4)) / (of + z ** 2)
  return { chance, low: Math.max(0, centre - spread), high: Math.min(1, centre + spread) }
}

/** Plays one scenario again and again, and keeps the score. */
export class FightTally {
  fights = 0
  private readonly endings = { won: 0, lost: 0, undecided: 0 }
  private withAFall = 0
  private readonly falls = new Map<string, number>()
  private readonly lengths: number[] = []
  private readonly examples: FightFigures['examples'] = {}

  constructor(
    private readonly ruleset: Ruleset,
    private readonly scenario: Scenario,
    private readonly seed: number,
  ) {}

  playOne(): void {
    const number = ++this.fights
    const { ending, rounds, fallen } = simulateFight(this.ruleset, this.scenario, {
      seed: this.seed,
      number,
    })
    this.endings[ending]++
    this.examples[ending] ??= number
    this.lengths[rounds] = (this.lengths[rounds] ?? 0) + 1
    if (fallen.size > 0) this.withAFall++
    for (const id of fallen) this.falls.set(id, (this.falls.get(id) ?? 0) + 1)
  }

  get figures(): FightFigures {
    const { fights, endings } = this
    const lengths = Array.from(this.lengths, (times = 0) => times / fights)
    return {
      fights,
      won: share(endings.won, fights),
      lost: share(endings.lost, fights),
      undecided: share(endings.undecided, fights),
      anyoneFalls: share(this.withAFall, fights),
      lengths,
      meanRounds: lengths.reduce((sum, chance, rounds) => sum + chance * rounds, 0),
      risks: this.scenario.state.characters
        .filter(
          ({ role, presence }) =>
            (role === 'player' || role === 'companion') && presence === 'present',
        )
        .map(({ id, name }) => ({ name, ...share(this.falls.get(id) ?? 0, fights) })),
      examples: this.examples,
    }
  }
}
