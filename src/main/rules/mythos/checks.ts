/** Status Checks: an Investigator against their own nature, with one of their gauges as the CR. */
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { numeral } from '@shared/words'
import { askNumber, askText, choose, rollTogether, toggles } from '../core/ask'
import type { Procedure, Rolled } from '../core/procedure'
import { present } from '../core/table'
import { GAUGE_TOP, isInvestigator } from './game'
import type { Actor, Scene } from './game'
import { instabilityStep } from './house-rules'
import { gainMadness } from './madness'
import { askModifiers } from './modifiers'
import { detailOf, outcomeOf, rollOf, verdict } from './roll'
import type { Outcome } from './roll'

const FIRST_INSTABILITY = -2
const WORST_INSTABILITY = -6
const IMPULSES = ['flee', 'freeze', 'scream', 'lash out', 'take a drink', 'pass out']

interface Check {
  name: string
  gauge: 'madness' | 'damage'
  /** Finishes "the impulse to…". */
  impulse: string
  /** Replaces the gauge. */
  cr?: number
}

interface Attempt {
  actor: Actor
  terms: Term[]
  cr: Term[]
}

function crOf({ sheet }: Actor, { cr, gauge }: Check): Term[] {
  if (cr !== undefined) return [{ source: 'The Moderator’s CR', value: cr }]
  return [{ source: gauge === 'madness' ? 'Madness Meter' : 'Damage Gauge', value: sheet[gauge] }]
}

function record(table: Scene, check: Check, attempt: Attempt, rolled: Rolled): Outcome {
  const { actor, terms, cr } = attempt
  const outcome = outcomeOf(rolled.total, total(cr))
  const result = outcome.isSuccess ? 'keeps control' : `gives in to the impulse to ${check.impulse}`
  table.log({
    kind: 'roll',
    text: `${actor.name} ${result}. ${check.name} check: ${verdict(table, outcome)}.`,
    detail: detailOf(rolled, terms, cr),
    tone: outcome.isSuccess ? 'good' : 'bad',
    who: [actor],
  })
  return outcome
}

/** Everyone's dice go in one grid. `after` hears of each result as it is logged. */
function* rollChecks(
  table: Scene,
  actors: Actor[],
  check: Check & { isAside?: boolean },
  after: (actor: Actor, outcome: Outcome) => void,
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

function* askCheck(name: string, gauge: Check['gauge'], usual: string): Procedure<Check> {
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

export function* statusChecks(table: Scene, actors: Actor[]): Procedure {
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

export function* checkForFainting(table: Scene, actor: Actor): Procedure {
  const check = { name: 'Status', gauge: 'damage', impulse: 'pass out', isAside: true } as const
  yield* rollChecks(table, [actor], check, ({ sheet }, { isSuccess }) => {
    if (!isSuccess) sheet.fate = 'fainted'
  })
}

/** Three ghouls are one horror. */
const sortOf = ({ drawnFrom, name }: Actor): string => drawnFrom || name

function* confront(table: Scene, actors: Actor[]): Procedure {
  const horrors = present(table)
    .filter((someone) => !isInvestigator(someone) && someone.sheet.horror > 0)
    .sort((one, other) => other.sheet.horror - one.sheet.horror)
  const sorts = new Map(horrors.map((horror) => [sortOf(horror), horror.sheet.horror]))
  const inFight = horrors.find(({ id }) => table.fight?.fighters.includes(id))
  const options = [...sorts].map(([value, horror]) => ({ value, label: `${value} (${horror})` }))
  const sight =
    sorts.size === 0
      ? 'none'
      : yield* choose({
          key: 'sight',
          label: 'At the sight of',
          options: [...options, { value: 'none', label: 'Something else' }],
          fallback: inFight ? sortOf(inFight) : 'none',
        })
  const horror =
    sorts.get(sight) ??
    (yield* askNumber({ key: 'horror', label: 'Horror', min: 0, max: GAUGE_TOP, fallback: 0 }))
  for (const actor of actors.filter(({ sheet }) => !sheet.seen.includes(sight))) {
    if (sorts.has(sight)) actor.sheet.seen.push(sight)
    gainMadness(table, actor, horror, 'at the sight')
  }
}

export const sightOf = (horror: Actor): { sight: string } => ({ sight: sortOf(horror) })

/** Pass or fail, a Stability check leaves them shaken until they are calm again. */
function unsettle(table: Scene, { sheet }: Actor): string {
  const worsened = sheet.instability - table.houseRule(instabilityStep)
  const instability = sheet.instability === 0 ? FIRST_INSTABILITY : worsened
  sheet.instability = Math.min(sheet.instability, Math.max(WORST_INSTABILITY, instability))
  return `Instability ${numeral(sheet.instability)}`
}

export function* stabilityChecks(table: Scene, actors: Actor[]): Procedure {
  yield* confront(table, actors)
  const check = yield* askCheck('Stability', 'madness', 'flee')
  const options = actors
    .filter(({ sheet }) => sheet.sanity > 0)
    .map(({ id, name }) => ({ value: id, label: name }))
  const label = 'Passes unrolled, for 1 Sanity'
  const paying = options.length > 0 ? yield* toggles({ key: 'paying', label, options }) : []
  for (const actor of actors.filter(({ id }) => paying.includes(id))) {
    actor.sheet.sanity -= 1
    const text = `${actor.name} spends 1 Sanity and keeps control. ${unsettle(table, actor)}.`
    table.log({ kind: 'roll', text, who: [actor] })
  }
  const rolling = actors.filter(({ id }) => !paying.includes(id))
  yield* rollChecks(table, rolling, check, (actor, { isSuccess, degree }) => {
    unsettle(table, actor)
    if (!isSuccess) gainMadness(table, actor, degree, 'for losing control')
  })
}
