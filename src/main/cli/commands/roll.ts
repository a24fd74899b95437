import { fairDice } from '@main/campaign/campaign'
import { describeDice } from '@main/rules/core/dice/describe'
import { throwDice, throwing } from '@main/rules/core/dice/evaluate'
import { parseDice } from '@main/rules/core/dice/parse'
import { diceWords, readDice } from '@main/rules/core/dice/typed'
import type { Command } from './command'

export const rollCommand: Command = {
  usage: 'DICE [--dice 3,4]',
  summary: 'Rolls dice, or adds up the faces given.',
  example: '2d6+3 --dice 3,4',
  operands: [1, Infinity],
  options: { dice: { takes: 'FACES', meaning: 'What real dice showed, in order.' } },
  run({ operands, option, print }) {
    const expression = parseDice(operands.join(' '))
    const typed = option('dice')
    const { result: total, faces } =
      typed === undefined
        ? throwDice(expression, throwing(fairDice))
        : readDice(expression, diceWords(typed).join(','))
    const understood = describeDice(expression)
    const shown = faces.length > 0 ? ` [${faces.join(', ')}]` : ''
    print(`${understood}${shown} = ${total}`, { total, faces, understood })
  },
}
