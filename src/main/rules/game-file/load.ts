import { refuse } from '@shared/refusal'
import { simplified } from '@shared/words'
import type { Ruleset } from '../core/ruleset'
import { playExample } from './examples'
import { readFile } from './language/read'
import type { Problem } from './language/read'
import type { GameSpec } from './language/schema'
import { Findings, Site } from './language/site'
import { interpret } from './ruleset'

export interface Loaded {
  ruleset: Ruleset
  spec: GameSpec
}

/** How the id of a GM's own game begins. The rest is its name. */
const OWN_GAME = 'file:'

const MOST_PROBLEMS_TOLD = 5

function refuseWith(problems: Problem[]): never {
  const sentences = problems
    .toSorted((a, b) => a.line - b.line)
    .map(
      ({ line, message }) =>
        `Line ${line}: ${message.replace(/\s+/g, ' ')}${/[.?]$/.test(message) ? '' : '.'}`,
    )
  const told = [...new Set(sentences)]
  const more =
    told.length > MOST_PROBLEMS_TOLD ? ` And ${told.length - MOST_PROBLEMS_TOLD} more.` : ''
  return refuse(told.slice(0, MOST_PROBLEMS_TOLD).join(' ') + more)
}

/** Refuses a file that has anything wrong with it, naming each line and cause. */
export function loadGame(
  source: string,
  { id, playsExamples }: { id?: string; playsExamples?: boolean } = {},
): Loaded {
  const { spec, problems, placed } = readFile(source)
  if (!spec) return refuseWith(problems)
  const root = new Site(new Findings())
  const { faults } = root.findings
  const { ruleset, rules } = interpret(
    id ?? OWN_GAME + simplified(spec.name).replaceAll(' ', '-'),
    source,
    spec,
    root,
  )
  if (playsExamples && faults.length === 0)
    spec.examples.forEach((example, place) =>
      playExample(ruleset, rules, root.at('examples', place), example),
    )
  return faults.length > 0 ? refuseWith(faults.map(placed)) : { ruleset, spec }
}
