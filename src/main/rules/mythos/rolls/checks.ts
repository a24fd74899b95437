/** Status Checks: an Investigator against their own nature, with one of their gauges as the CR. */
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { askNumber, askText, choose, rollTogether } from '../../core/ask'
import { weightOfFall } from '../../core/audience'
import type { Procedure, Rolled } from '../../core/procedure'
import type { Character, Table } from '../model/game'
import { askModifiers } from './modifiers'
import { detailOf, outcomeOf, rollOf, verdict } from './roll'
import type { Outcome } from './roll'

const IMPULSES = ['flee', 'freeze', 'scream', 'lash out', 'take a drink', 'pass out']

interface Check {
  name: string
  gauge: 'madness' | 'damage'
  /** Finishes "the impulse to…". */
  impulse: string
  /** Replaces the gauge. */
  cr?: number
  /** It comes in the middle of another action. */
  isAside?: boolean
  /** Takes what it costs, pass or fail, and says what that was. */
  toll?(actor: Character): string
}

interface Attempt {
  actor: Character
  terms: Term[]
  cr: Term[]
}

function crOf({ sheet }: Character, { cr, gauge }: Check): Term[] {
  if (cr !== undefined) return [{ source: 'The Moderator’s CR', value: cr }]
  return [{ source: gauge === 'madness' ? 'Madness Meter' : 'Damage Gauge', value: sheet[gauge] }]
}

function record(table: Table, check: Check, attempt: Attempt, rolled: Rolled): Outcome {
  const { actor, terms, cr } = attempt
  const outcome = outcomeOf(rolled.total, total(cr))
  const result = outcome.isSuccess ? 'keeps control' : `gives in to the impulse to ${check.impulse}`
  const toll = check.toll ? ` ${check.toll(actor)}.` : ''
  table.log({
    kind: 'roll',
    audience: 'everyone',
    text: `${actor.name} ${result}. ${check.name} check: ${verdict(table, outcome)}.${toll}`,
    detail: detailOf(rolled, terms, cr),
    tone: outcome.isSuccess ? 'good' : 'bad',
    weight: outcome.isSuccess ? undefined : weightOfFall(actor),
    who: [actor],
  })
  return outcome
}

/** Everyone's dice go in one grid. `after` hears of each result as it is logged. */
export function* rollChecks(
  table: Table,
  actors: Character[],
  check: Check,
  after: (actor: Character, outcome: Outcome) => void,
): Procedure {
  const inGroup = actors.length > 1 || check.isAside
  const attempts: Attempt[] = []
  for (const actor of actors) {
    const terms = yield* askModifiers(actor, { skills: [] }, { inGroup, tucked: inGroup })
    attempts.push({ actor, terms, cr: crOf(actor, check) })
  }
  if (attempts.length === 0) return
  const rolls = yield* rollTogether(
    attempts.map(({ actor, terms, cr }) => ({
      ...rollOf(actor, terms, cr),
      key: `check-${actor.id}`,
      label: check.isAside ? 'Against fainting' : check.name,
      row: actors.length > 1 ? actor.name : undefined,
    })),
  )
  for (const [place, attempt] of attempts.entries()) {
    const rolled = rolls[place]
    if (rolled) after(attempt.actor, record(table, check, attempt, rolled))
  }
}

export function* askCheck(name: string, gauge: Check['gauge'], usual: string): Procedure<Check> {
  const impulse = yield* askText({
    key: 'impulse',
    label: 'The impulse is to',
    suggestions: IMPULSES,
    fallback: usual,
  })
  const label = 'Another CR (0 keeps the gauge)'
  const cr = yield* askNumber({ key: 'cr', label, min: 0, max: 99, fallback: 0, tucked: true })
  return { name, gauge, impulse, cr: cr || undefined }
}

export function* statusChecks(table: Table, actors: Character[]): Procedure {
  const gauge = yield* choose({
    key: 'gauge',
    label: 'Against',
    options: [
      { value: 'damage', label: 'Damage Gauge', hint: 'Pain, fainting, endurance' },
      { value: 'madness', label: 'Madness Meter', hint: 'Temper, temptation, nerve' },
    ],
    fallback: 'damage',
  })
  const check = yield* askCheck('Status', gauge, gauge === 'damage' ? 'pass out' : 'lash out')
  yield* rollChecks(table, actors, check, (actor, { isSuccess }) => {
    if (!isSuccess && /\b(pass out|faint)\b/i.test(check.impulse)) actor.sheet.fate = 'fainted'
  })
}

export function* checkForFainting(table: Table, actor: Character): Procedure {
  const check = { name: 'Status', gauge: 'damage', impulse: 'pass out', isAside: true } as const
  yield* rollChecks(table, [actor], check, ({ sheet }, { isSuccess }) => {
    if (!isSuccess) sheet.fate = 'fainted'
  })
}
