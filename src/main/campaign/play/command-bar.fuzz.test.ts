import fc from 'fast-check'
import { expect, test } from 'vitest'
import { rulesets } from '@main/rules'
import { seeded } from '@main/rules/core/dice/random'
import { Refusal } from '@shared/refusal'
import { newCampaign } from '../testing/campaigns'
import { attempt, thrownBy } from '../core/attempt'
import { phraseHelp, readLine } from '../core/command-bar'
import { GARBLED } from '../testing/invariants'

const RUNS = Number(process.env.RUNS ?? 600)

const SEED = Number(process.env.SEED ?? 8104)
const ODD_WORDS = [
  ...'0 -1 +3 −2 2.5 1,5 1e9 99999999999999999999 2d6 d0 =4 ( " * % \\ . : - constructor __proto__ 狼'.split(
    ' ',
  ),
  'a'.repeat(300),
]

test.each(rulesets.map(({ id }) => id))(
  '%s: any line is an action, a refusal or a search',
  (ruleset) => {
    const { dispatcher } = newCampaign(ruleset, { sample: true })
    const examples = phraseHelp(dispatcher).map(({ example }) => example.split(' '))
    const names = dispatcher
      .draft()
      .characters('player', 'foe')
      .flatMap(({ name }) => name.split(' '))
    const word = fc.oneof(
      fc.constantFrom(...ODD_WORDS),
      fc.constantFrom(...examples.flat(), ...names),
      fc.string({ unit: 'binary', maxLength: 4 }),
    )
    // An example with a word put in, swapped or taken out gets deeper than chance would.
    const slip = fc
      .tuple(fc.constantFrom(...examples), fc.nat(4), fc.nat(1), fc.array(word, { maxLength: 2 }))
      .map(([example, at, dropped, added]) =>
        example.toSpliced(at % (example.length + 1), dropped, ...added),
      )

    let played = 0
    fc.assert(
      fc.property(
        fc.oneof({ arbitrary: slip, weight: 3 }, fc.array(word, { maxLength: 5 })),
        (words) => {
          try {
            const reading = readLine(dispatcher, words.join(' '))
            if (!reading) return
            const random = seeded(words.length)
            const { table, waitingFor } = attempt(dispatcher, reading.call, {
              diceFor: (question) => thrownBy(random, question),
            })
            if (!waitingFor && table.records.changes().length + table.entries.length > 0) played++
            expect(JSON.stringify([reading, table.entries])).not.toMatch(GARBLED)
          } catch (error) {
            if (!(error instanceof Refusal)) throw error
            expect(error.message).not.toMatch(GARBLED)
          }
        },
      ),
      { numRuns: RUNS, seed: SEED },
    )
    expect(played).toBeGreaterThan(RUNS / 20)
  },
)
