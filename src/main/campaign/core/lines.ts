import type { NewEntry } from '@shared/log'
import { messageOf, Refusal, refuse } from '@shared/refusal'
import type { Dispatcher } from './dispatcher'
import { perform, thrownBy } from './attempt'
import type { DiceSupply } from './attempt'
import { readLine } from './command-bar'

/** Runs command-bar lines with nobody to ask, all or none. Returns what they logged. */
export function runLines(dispatcher: Dispatcher, lines: string[], given?: DiceSupply): NewEntry[] {
  const diceFor: DiceSupply = (question, key) =>
    given?.(question, key) ?? thrownBy(dispatcher.registry.random, question)

  const run = (line: string): NewEntry[] => {
    try {
      const reading = readLine(dispatcher, line) ?? refuse('Bothy does not know that command.')
      return perform(dispatcher, reading.call, diceFor).table.entries
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(`“${line}”: ${messageOf(error)}`) : error
    }
  }
  return dispatcher.store.transaction(() => lines.flatMap(run))
}
