/** Reading an open task's dice: alone, each for themselves, or as a band. */
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { numeral } from '@shared/words'
import { say } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { banded } from '../character/banding'
import { bonusTerms } from '../character/bonus'
import type { Character, Table } from '../model/game'
import { hasKnack } from '../model/knacks'
import { outcomeOf, TONES, verdict, working } from '../model/outcome'
import type { Task } from '../model/task'
import { pairName } from '../model/traits'
import type { Pair } from '../model/traits'
import { namesOf } from '../prompts/people'

/** One character, or a band working as one. */
export interface Attempt {
  members: Character[]
  terms: Term[]
  /** For a band, what each member would bring alone. */
  bonuses?: number[]
}

export const alone = (table: Table, who: Character, pair: Pair, extra: Term[] = []): Attempt => ({
  members: [who],
  terms: [...bonusTerms(table, who, pair), ...extra],
})

/** The best of them leads, and the others add a half, a quarter and so on. */
export function asBand(attempts: Attempt[]): Attempt {
  const ranked = attempts.toSorted((a, b) => total(b.terms) - total(a.terms))
  const bonuses = ranked.map(({ terms }) => total(terms))
  const members = ranked.flatMap((attempt) => attempt.members)
  const helpers = namesOf(members.slice(1))
  const terms = [...(ranked[0]?.terms ?? [])]
  if (helpers)
    terms.push({ source: `Banding with ${helpers}`, value: banded(bonuses) - (bonuses[0] ?? 0) })
  if (helpers && members.some(({ sheet }) => hasKnack(sheet, 'Supporter')))
    terms.push({ source: 'Supporter', value: 1 })
  return { members, terms, bonuses }
}

export const taskName = (task: Pair & { name: string }): string =>
  task.name ? `${task.name} (${pairName(task)})` : pairName(task)

/** Adds a bonus to the task's dice, and records what came of it. */
export function* readDice(table: Table, task: Task, attempt: Attempt): Procedure {
  const { members, terms, bonuses = [total(terms)] } = attempt
  const ids = members.map(({ id }) => id)
  const by = namesOf(members)
  const result = task.natural + total(terms)
  const margin = result - task.tn
  const tone = TONES[outcomeOf(margin)]
  const forEver = task.isResting && margin < 0 ? ' It has failed for good.' : ''
  task.attempts = [
    ...task.attempts.filter((earlier) => earlier.by !== by),
    { ids, by, total: result, bonuses },
  ]
  yield* say(`${by} ${numeral(result)}: ${verdict(margin)}.${forEver}`, tone)
  table.log({
    kind: 'roll',
    text: `${taskName(task)}: ${by} ${members.length > 1 ? 'total' : 'totals'} ${numeral(result)} against TN ${numeral(task.tn)}: ${verdict(margin)}.${forEver}`,
    who: members,
    detail: working(task.natural, terms, task.tn),
    tone,
    audience: task.isSecret ? 'gm' : 'everyone',
  })
}
