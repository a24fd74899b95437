/** Conflict Resolution: the Stakes and the modifiers are settled first, and then one roll decides. */
import type { Answers } from '@shared/actions'
import { nonZero, total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { numeral } from '@shared/words'
import { askNumber, askText, choose, confirm, roll, say } from '../core/ask'
import type { Procedure } from '../core/procedure'
import { recording } from '../core/recording'
import { termsInWords } from '../core/working'
import { memorySchema } from './game'
import type { Actor, Scene } from './game'
import { crPerTilt } from './house-rules'
import { askCircumstances, askModifiers } from './modifiers'
import type { Situation } from './offers'
import { detailOf, outcomeOf, rollOf, verdict } from './roll'
import type { Outcome } from './roll'
import { tables } from './tables'

const LEVELS = ['Modest', 'Serious', 'Decisive']

export interface Stakes {
  win: string
  lose: string
  /** From 1, modest, to 3, decisive. */
  gain: number
  risk: number
}

interface Matter extends Omit<Situation, 'extras'> {
  /** The action that takes it up again once the players have seen the Stakes. */
  resume: { id: string; actor: string; answers?: Answers }
  /** "Ada attacks Ghoul". */
  heading: string
  others?: Actor[]
  /** Asks whatever sets the CR before the Stakes tilt it. */
  askCr(): Procedure<Term[]>
  circumstances?: string[]
  /** Stakes that go without saying are kept behind "More". */
  plainStakes?: Pick<Stakes, 'win' | 'lose'>
}

export function* askDifficulty(usual = 'Tricky'): Procedure<Term[]> {
  const { difficulties } = tables()
  const chosen = yield* choose({
    key: 'difficulty',
    label: 'Difficulty',
    options: difficulties.map(({ name, cr }) => ({ value: name, label: `${name} ${cr}` })),
    fallback: usual,
  })
  const listed = difficulties.find(({ name }) => name === chosen)?.cr
  const cr = yield* askCr(listed)
  return [{ source: cr === listed ? chosen : 'The Moderator’s CR', value: cr }]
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
  return {
    win: yield* askOutcome('win', tucked),
    gain: yield* askLevel('gain', 'Gain', tucked),
    lose: yield* askOutcome('lose', tucked),
    risk: yield* askLevel('risk', 'Risk', tucked),
  }
}

/** Stakes never touch the roll. Risking more than is asked for earns no discount. */
const tilt = (table: Scene, { gain, risk }: Stakes): Term => ({
  source: 'Stakes in their favour',
  value: Math.max(0, gain - risk) * table.houseRule(crPerTilt),
})

function* negotiate(
  table: Scene,
  actor: Actor,
  matter: Matter,
): Procedure<{ stakes: Stakes; cr: Term[]; terms: Term[] }> {
  const base = yield* matter.askCr()
  const stakes = yield* askStakes(matter.plainStakes !== undefined)
  const extras = yield* askCircumstances(table, matter.circumstances)
  const terms = yield* askModifiers(actor, { ...matter, extras })
  return { stakes, cr: [...base, ...nonZero([tilt(table, stakes)])], terms }
}

export function stakesInWords({ win, lose }: Pick<Stakes, 'win' | 'lose'>, won: boolean): string {
  const [met, missed] = won ? [win, lose] : [lose, win]
  const sentence = (lead: string, text: string): string =>
    text && ` ${lead}: ${text}${/[.!?…]$/.test(text) ? '' : '.'}`
  return sentence('Outcome', met) + sentence(won ? 'Averted' : 'Missed', missed)
}

/** Undefined if the Stakes were only laid before the players, to be rolled for later. */
export function* negotiatedRoll(
  table: Scene,
  actor: Actor,
  matter: Matter,
): Procedure<(Outcome & Stakes) | undefined> {
  const { heading, resume, plainStakes, others = [] } = matter
  const { sanity } = actor.sheet
  const { result, answers } = yield* recording(negotiate(table, actor, matter))
  const { stakes, cr, terms } = result
  const who = [actor, ...others]
  const lay = (outcome: { text: string; isSuccess: boolean } | null): void => {
    table.memory.shown = memorySchema.shape.shown.parse({
      call: { ...resume, answers: { ...resume.answers, ...answers } },
      heading,
      win: stakes.win || (plainStakes?.win ?? ''),
      lose: stakes.lose || (plainStakes?.lose ?? ''),
      cr: total(cr),
      bonus: total(terms),
      modifiers: termsInWords(terms),
      outcome,
    })
  }

  const label = 'Show the players before rolling'
  if (yield* confirm({ key: 'show', label, fallback: false, tucked: plainStakes !== undefined })) {
    // Nothing is spent until the dice are thrown.
    actor.sheet.sanity = sanity
    lay(null)
    const text = `${heading}: the Stakes are set, at CR ${numeral(total(cr))}.`
    table.log({ kind: 'roll', text, who })
    return undefined
  }

  const rolled = yield* roll(rollOf(actor, terms, cr))
  const outcome = outcomeOf(rolled.total, total(cr))
  const { isSuccess } = outcome
  const short = outcome.cr + 1 - outcome.total
  if (!isSuccess && terms.length > 0 && short <= actor.sheet.sanity) {
    yield* say(`${short} more Sanity would make this a success.`, 'warn')
  }
  const text = verdict(table, outcome)
  table.log({
    kind: 'roll',
    text: `${heading}: ${text}.${stakesInWords(stakes, isSuccess)}`,
    detail: detailOf(rolled, terms, cr),
    tone: isSuccess ? 'good' : 'bad',
    who,
  })
  const { shown } = table.memory
  if (shown?.outcome === null && shown.call.id === resume.id && shown.call.actor === resume.actor) {
    lay({ text, isSuccess })
  } else if (shown?.outcome) table.memory.shown = null
  return { ...outcome, ...stakes }
}
