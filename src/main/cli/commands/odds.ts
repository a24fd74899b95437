import { describeDice } from '@main/rules/core/dice/describe'
import { oddsOf } from '@main/rules/core/dice/odds'
import { briefly, oddsColumns } from '@main/rules/core/dice/odds-chart'
import { parseDice } from '@main/rules/core/dice/parse'
import type { Command } from './command'

const BAR_WIDTH = 40

export const oddsCommand: Command = {
  usage: 'DICE',
  summary: 'Prints the chance of each total.',
  example: '4d6kh3',
  operands: [1, Infinity],
  run({ operands, print }) {
    const expression = parseDice(operands.join(' '))
    const odds = oddsOf(expression)
    const columns = oddsColumns(odds)
    const widest = Math.max(...columns.map(({ label }) => label.length))
    const likeliest = Math.max(...columns.map(({ chance }) => chance))
    const bars = columns.map(({ label, chance }) => {
      const bar = '█'.repeat(Math.round((BAR_WIDTH * chance) / likeliest))
      return `${label.padStart(widest)} ${(chance * 100).toFixed(2).padStart(6)}% ${bar}`.trimEnd()
    })
    const heading = `${describeDice(expression)}: on average ${briefly(odds.mean)}. ${odds.caveat ?? ''}`
    print([heading.trim(), ...bars].join('\n'), {
      // Twelve digits shed the noise of adding up fractions, so that 10 prints as 10.
      mean: Number(odds.mean.toPrecision(12)),
      outcomes: [...odds.chances].map(([total, chance]) => ({ total, chance })),
      caveat: odds.caveat,
    })
  },
}
