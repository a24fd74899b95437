/** How a game's books print its checks: "DC $dc $stat check". */
import { folded } from '@shared/words'
import { anyOf } from '../../core/page-phrase'
import type { RollSpec } from '../language/parts'
import type { ActionSpec, GameSpec } from '../language/schema'
import type { Site } from '../language/site'
import { labelOf } from './game'
import type { Value } from './game'

export const SECTIONS = ['checks', 'actions', 'rests'] as const

export const actionSpecs = (
  spec: GameSpec,
): { key: string; section: (typeof SECTIONS)[number]; action: ActionSpec }[] =>
  SECTIONS.flatMap((section) =>
    Object.entries(spec[section]).map(([key, action]) => ({ key, section, action })),
  )

/** The names of what a roll can be made with, each with its formula. */
export function choicesOf(
  spec: GameSpec,
  { using }: RollSpec,
): [string, NonNullable<RollSpec['add']>][] {
  if (!Array.isArray(using)) return Object.entries(using)
  const traits = { ...spec.gauges, ...spec.fields, ...spec.derived }
  return using.map((key) => [labelOf(key, traits[key]), key])
}

/** By its whole name, or else by the first three letters or more. */
export function choiceNamed(choices: string[], word: string): string | undefined {
  const start = folded(word)
  return (
    choices.find((each) => folded(each) === start) ??
    choices.find((each) => start.length >= 3 && folded(each).startsWith(start))
  )
}

export interface Phrasing {
  /** The key of its check. */
  key: string
  pattern: string
  example: string
  /** What the pattern's groups say, as answers. */
  answers(groups: Partial<Record<string, string>>): Record<string, Value>
}

const HOLE = /\$([a-z][A-Za-z0-9]*)/

function phrasingOf(
  key: string,
  action: ActionSpec,
  choices: string[],
  site: Site,
  phrase: string,
): Phrasing {
  const numbers = Object.keys(action.ask).filter((each) => action.ask[each]?.kind === 'number')
  const holes = new Map<string, [pattern: string, example: string]>([
    ['any', [String.raw`\p{L}{1,20}`, choices[0] ?? 'any']],
    ...numbers.map((each): [string, [string, string]] => [
      each,
      [String.raw`(?<${each}>[+−-]?\d{1,3})`, `${Math.min(action.ask[each]?.max ?? 0, 13)}`],
    ]),
  ])
  const names = [...choices, ...choices.map((each) => each.slice(0, 3))]
  if (choices.length > 0)
    holes.set('stat', [`(?<stat>${anyOf([...new Set(names)])})`, choices.at(-1) ?? ''])
  const parts = phrase.split(HOLE).map((part, place): [string, string] => {
    if (place % 2 === 0) return [anyOf([part]), part]
    site.expects('part of a phrase', part, [...holes.keys()])
    const hole = holes.get(part) ?? ['', '']
    if (part !== 'any') holes.delete(part)
    return hole
  })
  return {
    key,
    pattern: parts.map(([pattern]) => pattern).join(''),
    example: parts.map(([, example]) => example).join(''),
    answers: ({ stat, ...groups }) => ({
      ...(stat && { using: choiceNamed(choices, stat) ?? stat }),
      ...Object.fromEntries(
        numbers.flatMap((each) =>
          groups[each] ? [[each, Number(groups[each].replace('−', '-'))]] : [],
        ),
      ),
    }),
  }
}

/** Longest first, so that "DC 13 Wisdom check" is not taken for "Wisdom check". */
export const phrasingsOf = (spec: GameSpec, root: Site): Phrasing[] =>
  actionSpecs(spec)
    .flatMap(({ key, section, action }) => {
      const choices = choicesOf(spec, action).map(([label]) => label)
      return action.phrases.map((phrase, place) => ({
        length: phrase.length,
        ...phrasingOf(key, action, choices, root.at(section, key, 'phrases', place), phrase),
      }))
    })
    .sort((a, b) => b.length - a.length)
