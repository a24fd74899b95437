/** Every way that the dice still to be thrown could fall, found by replaying the action itself. */
import type { Answers } from '@shared/calls'
import { bonusOf } from '../answers'
import { bandOf } from '../chances'
import { throwDice, throwing } from '../dice/evaluate'
import { diceIn, facesOf } from '../dice/expression'
import { oddsOf } from '../dice/odds'
import { parsed } from '../dice/parse'
import { seeded } from '../dice/random'
import type { Procedure, RollQuestion } from '../procedure'
import { replay } from '../replay'

interface Branch {
  /** As it would be typed. */
  dice: string
  chance: number
}

export interface Futures<State> {
  ends: { state: State; chance: number }[]
  /** False if the paths were too many to walk, and were sampled. */
  isExact: boolean
}

const MOST_PATHS = 1500
const SAMPLES = 1000

function everyFace({ dice }: RollQuestion): Branch[] {
  let hands = [[] as number[]]
  for (const { count, sides } of diceIn(parsed(dice))) {
    for (let die = 0; die < count && hands.length <= MOST_PATHS; die++) {
      hands = hands.flatMap((hand) => facesOf(sides).map((face) => [...hand, face]))
    }
  }
  return hands.map((hand) => ({ dice: hand.join('+'), chance: 1 / hands.length }))
}

function branchesOf(question: RollQuestion): Branch[] {
  if (question.needsFaces) return everyFace(question)
  const { bands, onlyBandMatters } = question
  const bonus = bonusOf(question)
  const alike = Map.groupBy(oddsOf(parsed(question.dice)).chances, ([natural]) =>
    bands && onlyBandMatters ? bandOf(bands, natural + bonus) : natural,
  )
  return [...alike.values()].map((results) => ({
    dice: `=${(results[0]?.[0] ?? 0) + bonus}`,
    chance: results.reduce((sum, [, chance]) => sum + chance, 0),
  }))
}

/** `start` sets the action going on a fresh state, which is returned as each future leaves it. */
export function futuresOf<State>(
  start: () => { state: State; procedure: Procedure<unknown> },
  answers: Answers,
): Futures<State> {
  const run = (diceFor: (question: RollQuestion) => string | undefined): State => {
    const { state, procedure } = start()
    replay(procedure, answers, { diceFor })
    return state
  }

  // The path is an odometer: each roll is a wheel, and the last turns fastest.
  const ends: Futures<State>['ends'] = []
  const path: { branches: Branch[]; at: number }[] = []
  do {
    let [depth, chance] = [0, 1]
    const state = run((question) => {
      const { branches, at } = (path[depth++] ??= { branches: branchesOf(question), at: 0 })
      chance *= branches[at]?.chance ?? 0
      return branches[at]?.dice
    })
    ends.push({ state, chance })
    for (let last; (last = path.at(-1)) && ++last.at === last.branches.length;) path.pop()
  } while (path.length > 0 && ends.length < MOST_PATHS)
  if (path.length === 0) return { ends, isExact: true }

  const thrower = throwing(seeded(1))
  const sample = (): State => run(({ dice }) => throwDice(parsed(dice), thrower).faces.join('+'))
  return {
    ends: Array.from({ length: SAMPLES }, () => ({ state: sample(), chance: 1 / SAMPLES })),
    isExact: false,
  }
}
