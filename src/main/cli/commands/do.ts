import type { DiceSupply } from '@main/campaign/core/attempt'
import { runLines } from '@main/campaign/core/lines'
import { throwDice } from '@main/rules/core/dice/evaluate'
import { diceIn, highestFace, isPlainSum } from '@main/rules/core/dice/expression'
import { parsed } from '@main/rules/core/dice/parse'
import { diceCount, showing } from '@main/rules/core/dice/typed'
import { withCampaign } from './command'
import type { Command } from './command'

/** Uses up `words` as faces, in order. One that cannot be a face is the roll's sum or total. */
const supplying =
  (words: string[]): DiceSupply =>
  ({ dice }) => {
    const [first] = words
    if (first === undefined) return undefined
    const expression = parsed(dice)
    const highest = Math.max(...diceIn(expression).map(({ sides }) => highestFace(sides)))
    const couldBeFaces = Number(first) <= highest && words.length >= diceCount(expression)
    const isWhole = first.startsWith('=') || (isPlainSum(expression) && !couldBeFaces)
    return isWhole ? words.shift() : throwDice(expression, showing(words)).faces.join('+')
  }

export const doCommand: Command = {
  usage: 'FILE LINE… [--dice 3,4,…]',
  summary: 'Runs command-bar lines, all or none, taking default choices.',
  example: 'road.bothy "march 7" rest',
  operands: [2, Infinity],
  options: {
    dice: { takes: 'FACES', meaning: 'What real dice showed, in order. Bothy rolls the rest.' },
  },
  run: ({ operands: [file = '', ...lines], option, print }) =>
    withCampaign(file, 'write', ({ dispatcher }) => {
      const dice = (option('dice') ?? '').split(/[\s,+]+/).filter(Boolean)
      const log = runLines(dispatcher, lines, supplying(dice)).map(({ text }) => text)
      if (dice.length > 0) console.error(`No roll needed these dice: ${dice.join(', ')}.`)
      print(log.join('\n'), { log })
    }),
}
