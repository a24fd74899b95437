/** What can be played in the words of a power. The rest of them are the GM's to act on. */
import { anyOf } from '@main/rules/core/page-phrase'
import type { PagePhrase, Parts } from '@main/rules/core/page-phrase'
import { fieldNamed } from '@main/rules/core/fields'
import type { Field } from '@main/rules/core/fields'
import { DICE } from '@shared/markdown/plays'
import { pluralOf } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { harmOf, harmPattern } from '../groups/harm'
import type { Harm } from '../groups/harm'

export type Effect = { words: string } & (
  | { kind: 'check'; phrase: PagePhrase<CampaignTable>; parts: Parts }
  /** One that the game has its own words and rule for, such as a wound. */
  | { kind: 'rule'; phrase: PagePhrase<CampaignTable>; parts: Parts }
  | { kind: 'harm'; harm: Harm }
  | { kind: 'change'; field: Field; sign: 1 | -1; amount: string }
  | { kind: 'condition'; name: string; span?: string; unit?: string }
  /** Of the creature itself. */
  | { kind: 'healing'; amount: string }
  | { kind: 'dice'; amount: string }
)

type Reader = [pattern: string, read: (parts: Parts, words: string) => Effect | undefined]

const AMOUNT = String.raw`(?<amount>${DICE}|\d{1,4})`

function readers(table: CampaignTable): Reader[] {
  const { ruleset } = table
  const { conditions, states = [], watchWord } = ruleset.effects
  const listed = anyOf([...table.content(conditions).all, ...states].map(({ name }) => name))
  const units = ['round', 'minute', 'hour', 'day', 'week', watchWord].flatMap((unit) => [
    unit,
    pluralOf(unit),
  ])
  const lasting = String.raw` for (?<span>${DICE}|\d{1,4}|an?|one) (?<unit>${anyOf(units)})`
  const numbers = ruleset.fields(table).filter(({ input }) => input.kind === 'number')
  const number = `(?<name>${anyOf(numbers.flatMap(({ label, aliases = [] }) => [label, ...aliases]))})`
  const condition: Reader[1] = ({ name = '', span, unit }, words) => ({
    kind: 'condition',
    name,
    span,
    unit,
    words,
  })
  return [
    ...ruleset.pagePhrases.map((phrase): Reader => [
      phrase.pattern(table),
      (parts, words) => ({ kind: phrase.isEffect ? 'rule' : 'check', phrase, parts, words }),
    ]),
    [harmPattern(table), (parts, words) => ({ kind: 'harm', harm: harmOf(parts), words })],
    [
      `(?:regains?|heals?|regenerates?) ${AMOUNT}(?: HP| hit points?| ${number})?`,
      ({ amount = '' }, words) => ({ kind: 'healing', amount, words }),
    ],
    [
      `(?:(?<loss>(?:loses?|drains?) |[−-])|gains? |\\+)${AMOUNT} ${number}`,
      ({ loss, amount = '', name = '' }, words) => {
        const field = fieldNamed(numbers, name)
        return field && { kind: 'change', field, sign: loss ? -1 : 1, amount, words }
      },
    ],
    [`(?<!(?:not|longer|already|if \\w+ is|while) )(?<name>${listed})(?:${lasting})?`, condition],
    // One that the game does not list is known by how it is put.
    [String.raw`(?<name>\p{L}+ed|asleep)${lasting}`, condition],
    [
      String.raw`(?<=^|[.,;:] |\b(?:is|are|be|becomes?|falls?|and|or) )(?<name>\p{L}+ed|asleep)(?=[.,;]|$| until| and)`,
      condition,
    ],
    [`(?<amount>${DICE})`, ({ amount = '' }, words) => ({ kind: 'dice', amount, words })],
  ]
}

/** In the order written. No words count twice: the dice of "1d6 damage" are not also a free roll. */
export function effectsIn(table: CampaignTable, text: string): Effect[] {
  const found: { from: number; to: number; effect: Effect }[] = []
  for (const [pattern, read] of readers(table)) {
    const whole = new RegExp(String.raw`(?<![\p{L}\p{N}])(?:${pattern})(?![\p{L}\p{N}])`, 'giu')
    for (const { 0: words, index: from, groups = {} } of text.matchAll(whole)) {
      const to = from + words.length
      const isFree = words !== '' && found.every((other) => other.to <= from || other.from >= to)
      const effect = isFree && read(groups, words)
      if (effect) found.push({ from, to, effect })
    }
  }
  return found.sort((a, b) => a.from - b.from).map(({ effect }) => effect)
}
