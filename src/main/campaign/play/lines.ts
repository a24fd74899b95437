import type { NewEntry } from '@shared/log'
import { messageOf, Refusal, refuse } from '@shared/refusal'
import type { Ledger } from '../core/ledger'
import { perform, thrownBy } from './attempt'
import type { DiceSupply } from './attempt'
import { readLine } from './command-bar'

/** Runs command-bar lines with nobody to ask, all or none. Returns what they logged. */
export function runLines(ledger: Ledger, lines: string[], given?: DiceSupply): NewEntry[] {
  const diceFor: DiceSupply = (question, key) =>
    given?.(question, key) ?? thrownBy(ledger.repertoire.random, question)

  const run = (line: string): NewEntry[] => {
    try {
      const reading = readLine(ledger, line) ?? refuse('Bothy does not know that command.')
      return perform(ledger, reading.call, diceFor).context.table.entries
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(`“${line}”: ${messageOf(error)}`) : error
    }
  }
  return ledger.store.transaction(() => lines.flatMap(run))
}
