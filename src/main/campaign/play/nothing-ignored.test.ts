/** What holds of every phrase of every game, whether or not its author thought of it. */
import { describe, expect, test } from 'vitest'
import { rulesets } from '@main/rules'
import { seeded } from '@main/rules/core/dice/random'
import { refusalOf } from '@shared/refusal'
import { attempt, thrownBy } from '../core/attempt'
import { phraseHelp, readLine } from '../core/command-bar'
import { newCampaign, type } from '../testing/campaigns'

describe.each(rulesets.map(({ id }) => id))('%s', (ruleset) => {
  test('a stray word anywhere changes or stops a line, and no example has a part left over', () => {
    const { dispatcher } = newCampaign(ruleset, { sample: true })
    const [one, other] = dispatcher.draft().characters('player')
    function read(line: string) {
      let call
      refusalOf(() => (call = readLine(dispatcher, line)?.call))
      return call
    }
    const lines = [...phraseHelp(dispatcher).map(({ example }) => example), 'table weather']
      .map((line) => line.replace(/\bpib\b/, one!.name).replace(/\b(hask|marl)\b/, other!.name))
      .filter(read)
    expect(lines.length).toBeGreaterThan(25)

    const random = seeded(1)
    for (const line of lines) {
      const [words, call] = [line.split(' '), read(line)!]
      for (let at = 1; at <= words.length; at++)
        expect(read(words.toSpliced(at, 0, 'zzq').join(' ')), line).not.toEqual(call)
      refusalOf(() => {
        const { waitingFor } = attempt(dispatcher, call, {
          diceFor: (roll) => thrownBy(random, roll),
        })
        expect(waitingFor?.key ?? '', line).not.toMatch(/^unasked/)
      })
    }
  })
})

describe('a careless phrase', () => {
  function withPhrase(answersOf: (words: string[]) => object) {
    const campaign = newCampaign('plain')
    const read = ([verb, ...words]) =>
      verb === 'nap'
        ? { summary: 'Nap', call: { id: 'wait', answers: { hours: 1, ...answersOf(words) } } }
        : undefined
    campaign.dispatcher.registry.phrases.push({ example: 'nap', meaning: 'Sleep.', read })
    return campaign
  }

  test('cannot pass over words', () => {
    const campaign = withPhrase(() => ({}))
    expect(type(campaign, 'nap')).not.toEqual([])
    expect(() => type(campaign, 'nap till noon')).toThrow('“till noon” would be left out of “Nap”.')
  })

  test('cannot hand on an answer that its action has no use for', () => {
    const campaign = withPhrase(([bed]) => ({ bed }))
    expect(() => type(campaign, 'nap hammock')).toThrow('“hammock” has no bearing on this')
  })
})
