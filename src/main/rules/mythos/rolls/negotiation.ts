/** Conflict Resolution: the Stakes and the modifiers are settled first, and then one roll decides. */
import { nonZero, total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { askNumber, askText, choose, pick, roll, say } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import type { Character, Table } from '../model/game'
import { crPerTilt } from '../model/house-rules'
import { tables } from '../model/tables'
import { askCircumstances, askModifiers, darknessAt } from './modifiers'
import type { Situation } from './offers'
import { detailOf, outcomeOf, rollOf, verdict } from './roll'
import type { Outcome } from './roll'
import { agreeOrShow } from './showing'
import type { Roller, Showing } from './showing'

const LEVELS = ['Modest', 'Serious', 'Decisive']

export interface Stakes {
  win: string
  lose: string
  /** From 1, modest, to 3, decisive. */
  gain: number
  risk: number
}

interface Matter extends Showing, Omit<Situation, 'extras'> {
  /** Asks whatever sets the CR before the Stakes tilt it. */
  askCr(): Procedure<Term[]>
  circumstances?: string[]
}

export function* askTask(usual = 'Tricky'): Procedure<Term> {
  const { difficulties } = tables()
  const { name, cr } = yield* pick({
    key: 'difficulty',
    label: 'Difficulty',
    from: difficulties,
    option: (each) => ({ value: each.name, label: `${each.name} ${each.cr}` }),
    fallback: difficulties.find((each) => each.name === usual),
  })
  return { source: name, value: cr }
}

export const moderatorsCr = (value: number): Term => ({ source: 'The Moderator’s CR', value })

export function* askDifficulty(usual?: string): Procedure<Term[]> {
  const task = yield* askTask(usual)
  const cr = yield* askCr(task.value)
  return [cr === task.value ? task : moderatorsCr(cr)]
}

export const askCr = (fallback: number | undefined): Procedure<number> =>
  askNumber({ key: 'cr', label: 'Another CR', min: -20, max: 99, fallback, tucked: true })

export function* askOutcome(key: 'win' | 'lose', tucked: boolean): Procedure<string> {
  const label = key === 'win' ? 'On a win' : 'On a loss'
  return yield* askText({ key, label, placeholder: 'Optional', fallback: '', tucked })
}

function* askLevel(key: string, label: string, tucked: boolean): Procedure<number> {
  const options = LEVELS.map((level) => ({ value: level, label: level }))
  return LEVELS.indexOf(yield* choose({ key, label, options, fallback: 'Modest', tucked })) + 1
}

function* askStakes(tucked: boolean): Procedure<Stakes> {
  // How much is at stake is seldom asked before what is, and the form must fit a laptop.
  const win = yield* askOutcome('win', tucked)
  const gain = yield* askLevel('gain', 'Gain', tucked || !win)
  const lose = yield* askOutcome('lose', tucked)
  return { win, gain, lose, risk: yield* askLevel('risk', 'Risk', tucked || !lose) }
}

/** Stakes never touch the roll. Risking more than is asked for earns no discount. */
const tilt = (table: Table, { gain, risk }: Stakes): Term => ({
  source: 'Stakes in their favour',
  value: Math.max(0, gain - risk) * table.houseRule(crPerTilt),
})

function* negotiate(
  table: Table,
  actor: Character,
  matter: Matter,
): Procedure<Stakes & { cr: Term[]; rollers: [Roller] }> {
  const base = yield* matter.askCr()
  const stakes = yield* askStakes(matter.plainStakes !== undefined)
  const extras = yield* askCircumstances(table, matter.circumstances ?? darknessAt(table, actor))
  const terms = yield* askModifiers(actor, { ...matter, extras })
  const cr = [...base, ...nonZero([tilt(table, stakes)])]
  return { ...stakes, cr, rollers: [{ actor, terms }] }
}

export function stakesInWords({ win, lose }: Pick<Stakes, 'win' | 'lose'>, won: boolean): string {
  const [met, missed] = won ? [win, lose] : [lose, win]
  const sentence = (lead: string, text: string): string =>
    text && ` ${lead}: ${text}${/[.!?…]$/.test(text) ? '' : '.'}`
  return sentence('Outcome', met) + sentence(won ? 'Averted' : 'Missed', missed)
}

/** Undefined if the Stakes were only laid before the players, to be rolled for later. */
export function* negotiatedRoll(
  table: Table,
  actor: Character,
  matter: Matter,
): Procedure<(Outcome & Stakes) | undefined> {
  const { heading, others = [] } = matter
  const agreed = yield* agreeOrShow(table, matter, negotiate(table, actor, matter))
  if (!agreed) return undefined
  const { cr, rollers, settle, ...stakes } = agreed
  const [{ terms }] = rollers

  const rolled = yield* roll(rollOf(actor, terms, cr))
  const outcome = outcomeOf(rolled.total, total(cr))
  const { isSuccess } = outcome
  const short = outcome.cr + 1 - outcome.total
  if (!isSuccess && terms.length > 0 && short <= actor.sheet.sanity) {
    yield* say(`${short} more Sanity would make this a success.`, 'warn')
  }
  const text = verdict(table, outcome)
  // Where any Skill might have served, the log says which did.
  const [first] = matter.skills ? [] : terms
  const using = first && first.value > 0 && first
  table.log({
    kind: 'roll',
    audience: 'everyone',
    text: `${heading}${using ? `, using ${using.source}` : ''}: ${text}.${stakesInWords(stakes, isSuccess)}`,
    detail: detailOf(rolled, terms, cr),
    tone: isSuccess ? 'good' : 'bad',
    who: [actor, ...others],
  })
  settle({ text, isSuccess })
  return { ...outcome, ...stakes }
}
