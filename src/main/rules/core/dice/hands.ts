/** The ways that dice can fall, for rules that read their faces but not their order. */
import { diceIn, facesOf } from './expression'
import type { Dice, Expression } from './expression'

export interface Hand {
  faces: number[]
  chance: number
}

/** Ten d6 fall in 3,003 ways, and six d10 in 5,005. */
const MOST_HANDS = 6000

function handsOfGroup({ count, sides }: Dice): Hand[] | undefined {
  const all = facesOf(sides)
  let hands: Hand[] = [{ faces: [], chance: 1 }]
  for (let die = 1; die <= count; die++) {
    hands = hands.flatMap(({ faces, chance }) =>
      all
        .filter((face) => face >= (faces.at(-1) ?? -Infinity))
        .map((face) => {
          const alike = 1 + faces.filter((each) => each === face).length
          return { faces: [...faces, face], chance: (chance * die) / (alike * all.length) }
        }),
    )
    if (hands.length > MOST_HANDS) return undefined
  }
  return hands
}

/** Undefined if they are too many, as they are for dice that explode or are rerolled. */
export function handsOf(expression: Expression): Hand[] | undefined {
  let hands: Hand[] = [{ faces: [], chance: 1 }]
  for (const dice of diceIn(expression)) {
    const isEndless = dice.explode ?? dice.reroll
    const group = isEndless || Number(dice.sides) > 100 ? undefined : handsOfGroup(dice)
    if (!group || group.length * hands.length > MOST_HANDS) return undefined
    hands = hands.flatMap((hand) =>
      group.map(({ faces, chance }) => ({
        faces: [...hand.faces, ...faces],
        chance: hand.chance * chance,
      })),
    )
  }
  return hands
}
