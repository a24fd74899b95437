/** Exact distributions, computed rather than enumerated. */
import { operate, selected } from './evaluate'
import { clamped, facesOf, meets } from './expression'
import type { Dice, Expression } from './expression'

/** The chance of each result. */
export type Distribution = Map<number, number>

/** Thrown when an exact answer would keep the table waiting. */
export class TooMuchWork extends Error {}

const MOST_STEPS = 4_000_000

/** A run of explosions rarer than this is followed no further. */
const NEGLIGIBLE = 1e-12

const certain = (value: number): Distribution => new Map([[value, 1]])

function add(to: Distribution, value: number, chance: number): void {
  if (chance > 0) to.set(value, (to.get(value) ?? 0) + chance)
}

function mapped(from: Distribution, change: (value: number) => number): Distribution {
  const to: Distribution = new Map()
  for (const [value, chance] of from) add(to, change(value), chance)
  return to
}

/** The face that a die is left showing, after any rerolls. */
function settledFace(dice: Dice): Distribution {
  const faces = facesOf(dice.sides)
  const first = mapped(new Map(faces.map((face) => [face, 1 / faces.length])), (face) =>
    clamped(face, dice),
  )
  const { reroll } = dice
  if (!reroll) return first
  const again = [...first].reduce(
    (sum, [face, chance]) => sum + (meets(face, reroll.on) ? chance : 0),
    0,
  )
  const settled: Distribution = new Map()
  for (const [face, chance] of first) {
    const kept = meets(face, reroll.on) ? 0 : chance
    add(settled, face, reroll.once ? kept + again * chance : kept / (1 - again))
  }
  return settled
}

/** The chance that exactly `hits` of `tries` come off. */
function binomial(tries: number, hits: number, chance: number): number {
  if (chance >= 1) return hits === tries ? 1 : 0
  let log = hits * Math.log(chance) + (tries - hits) * Math.log1p(-chance)
  for (let hit = 1; hit <= hits; hit++) log += Math.log((tries - hits + hit) / hit)
  return Math.exp(log)
}

class Calculation {
  private steps = 0

  of(expression: Expression): Distribution {
    switch (expression.kind) {
      case 'number':
        return certain(expression.value)
      case 'dice':
        return this.group(expression)
      case 'negative':
        return mapped(this.of(expression.of), (value) => 0 - value)
      case 'rounding':
        return mapped(this.of(expression.of), (value) => Math[expression.way](value) + 0)
      case 'operation':
        return this.joined(this.of(expression.left), this.of(expression.right), (left, right) =>
          operate(expression.operator, left, right),
        )
      case 'pool':
        return this.pool(expression)
    }
  }

  private spend(steps: number): void {
    if ((this.steps += steps) > MOST_STEPS) throw new TooMuchWork()
  }

  private joined(
    left: Distribution,
    right: Distribution,
    join = (a: number, b: number) => a + b,
  ): Distribution {
    this.spend(left.size * right.size)
    const both: Distribution = new Map()
    for (const [a, chanceOfA] of left) {
      for (const [b, chanceOfB] of right) add(both, join(a, b), chanceOfA * chanceOfB)
    }
    return both
  }

  /** What one die and its explosions come to, each counting as `worth` says. */
  private chain(dice: Dice, worth: (value: number) => number): Distribution {
    const { explode } = dice
    const faces = settledFace(dice)
    const ended: Distribution = new Map()
    for (let going = certain(0), depth = 0; going.size > 0; depth++) {
      this.spend(going.size * faces.size)
      const next: Distribution = new Map()
      const isLast = (explode?.once && depth > 0) || Math.max(...going.values()) < NEGLIGIBLE
      for (const [sum, reached] of going) {
        for (const [face, chance] of faces) {
          const value = explode?.style === 'penetrate' && depth > 0 ? face - 1 : face
          const goesOn = explode && !isLast && meets(face, explode.on)
          add(goesOn ? next : ended, sum + worth(value), reached * chance)
        }
      }
      going = next
    }
    return ended
  }

  private group(dice: Dice): Distribution {
    const { count, explode, select, successes } = dice
    const worth = (value: number): number => (successes ? Number(meets(value, successes)) : value)
    const isOneValue = !explode || explode.style === 'compound'
    if (select && !isOneValue) throw new TooMuchWork()
    if (select)
      return this.kept(
        dice,
        this.chain(dice, (value) => value),
        worth,
      )

    const die = isOneValue
      ? mapped(
          this.chain(dice, (value) => value),
          worth,
        )
      : this.chain(dice, worth)
    let sum = certain(0)
    for (let thrown = 0; thrown < count; thrown++) sum = this.joined(sum, die)
    return sum
  }

  /**
   * Whatever is kept is a run of the dice in order. Goes through the values from the end nearer to
   * it, asking how many of the dice still unplaced show each. Past the run, the rest do not matter.
   */
  private kept(
    { count, select }: Dice,
    die: Distribution,
    worth: (value: number) => number,
  ): Distribution {
    const ranks = selected([...Array(count).keys()], select)
    if (ranks.length === 0) return certain(0)
    const [below, above] = [Math.min(...ranks), count - 1 - Math.max(...ranks)]
    const keepsHighest = above <= below
    const passed = Math.min(below, above)
    const wanted = passed + ranks.length
    const values = [...die].sort(([a], [b]) => (keepsHighest ? b - a : a - b))
    let byPlaced = [certain(0)]
    for (const [index, [value, chance]] of values.entries()) {
      this.spend(values.length)
      const share = chance / values.slice(index).reduce((sum, [, rest]) => sum + rest, 0)
      const next = Array.from({ length: wanted + 1 }, (): Distribution => new Map())
      for (const [placed, sums] of byPlaced.entries()) {
        const unplaced = placed === wanted ? 0 : count - placed
        this.spend((unplaced + 1) * (sums.size + unplaced))
        for (let showing = 0; showing <= unplaced; showing++) {
          const nowPlaced = Math.min(placed + showing, wanted)
          const taken = Math.max(0, nowPlaced - Math.max(placed, passed))
          const likelihood = binomial(unplaced, showing, share)
          for (const [sum, reached] of sums) {
            add(next[nowPlaced] as Distribution, sum + taken * worth(value), reached * likelihood)
          }
        }
      }
      byPlaced = next
    }
    return byPlaced[wanted] as Distribution
  }

  private pool({ members, select }: Extract<Expression, { kind: 'pool' }>): Distribution {
    let hands = [{ values: [] as number[], chance: 1 }]
    for (const member of members) {
      const results = [...this.of(member)]
      this.spend(hands.length * results.length * 20)
      hands = hands.flatMap((hand) =>
        results.map(([value, chance]) => ({
          values: [...hand.values, value],
          chance: hand.chance * chance,
        })),
      )
    }
    const sums: Distribution = new Map()
    for (const { values, chance } of hands) {
      add(
        sums,
        selected(values, select).reduce((sum, value) => sum + value, 0),
        chance,
      )
    }
    return sums
  }
}

/** May throw `TooMuchWork`. */
export const distributionOf = (expression: Expression): Distribution =>
  new Calculation().of(expression)
