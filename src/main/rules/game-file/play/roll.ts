/** Dice, what is added to them, and the outcome that they come to. */
import type { Chance } from '@shared/actions'
import { nonZero, total } from '@shared/explained'
import { numeral } from '@shared/words'
import { choose } from '../../core/ask'
import { isPc } from '../../core/character'
import { changesTo } from '../../core/common-sheet'
import { evaluate } from '../../core/dice/evaluate'
import { handsOf } from '../../core/dice/hands'
import { oddsOf } from '../../core/dice/odds'
import { parsed } from '../../core/dice/parse'
import type { Band, Procedure, Rolled, RollQuestion } from '../../core/procedure'
import { working } from '../../core/working'
import type { RollSpec, Source } from '../language/parts'
import type { Site } from '../language/site'
import { numberOf } from '../model/game'
import type { Formula, Scope } from '../model/game'
import { choicesOf } from '../model/phrasing'
import { diceTemplate, template } from '../model/template'
import type { Template } from '../model/template'
import type { Answers, Engine } from './engine'
import { askAll, questionsOf } from './questions'
import type { Asking } from './questions'
import { stepsOf } from './steps'
import type { Steps } from './steps'

export interface Outcome extends Pick<RollSpec['outcomes'][number], 'label' | 'tone' | 'damage'> {
  passed: boolean
  fits(scope: Scope): boolean
  words: Template
  steps: Steps
}

export interface Thrown {
  outcome?: Outcome
  total: number
  /** The working, for the log. */
  detail?: string
}

/** Enough for any die, and few enough to try each. */
const MOST_TOTALS = 400

export class Roll {
  readonly choices: Map<string, Formula>
  readonly questions: Asking[]
  readonly outcomes: Outcome[]
  readonly steps: Steps
  readonly dice?: Template
  private readonly add?: Formula
  private readonly against?: Formula
  private readonly needsFaces: boolean

  constructor(
    private readonly engine: Engine,
    site: Site,
    spec: RollSpec,
    private readonly key: string,
  ) {
    const { vocabulary } = engine
    const formula = (
      source: Source | undefined,
      ...path: (string | number)[]
    ): Formula | undefined =>
      source === undefined ? source : vocabulary.formula(site.at(...path), source)
    this.choices = new Map(
      choicesOf(engine.spec, spec).map(([label, source]) => [
        label,
        vocabulary.formula(site.at('using', label), source),
      ]),
    )
    if (this.choices.size > 0) site.knows('stat', 'choice')
    this.questions = questionsOf(engine, site, spec.ask)
    this.dice =
      spec.dice === undefined ? undefined : diceTemplate(vocabulary, site.at('dice'), spec.dice)
    this.add = formula(spec.add, 'add')
    this.against = formula(spec.against, 'against')
    if (this.against) site.knows('against')
    site.knows('roll', 'total')
    this.needsFaces = JSON.stringify([spec.outcomes, spec.do]).includes('showing(')
    this.outcomes = spec.outcomes.map(
      ({ label, tone, damage, upTo, when, say, do: steps }, place) => {
        const [most, test] = [
          formula(upTo, 'outcomes', place, 'upTo'),
          formula(when, 'outcomes', place, 'when'),
        ]
        if (!most && !test && place < spec.outcomes.length - 1)
          site.at('outcomes', place).fault('every outcome but the last needs “upTo” or “when”')
        return {
          label,
          tone,
          damage,
          passed: tone === 'good' || tone === 'warn',
          fits: (scope) =>
            (!most || numberOf(scope.locals.total) <= numberOf(most.get(scope))) &&
            (!test || Boolean(test.get(scope))),
          words: template(vocabulary, site.at('outcomes', place, 'say'), say),
          steps: stepsOf(engine, site.at('outcomes', place, 'do'), steps),
        }
      },
    )
    if (this.outcomes.length > 0) site.knows('passed')
    this.steps = stepsOf(engine, site.at('do'), spec.do)
  }

  *choose(answers: Answers): Procedure<string> {
    if (this.choices.has(answers.using as string)) return answers.using as string
    const labels = [...this.choices.keys()]
    return yield* choose({
      key: 'using',
      label: 'With',
      options: labels.map((value) => ({ value, label: value })),
      fallback: labels[0],
      laidOut: labels.length <= 8,
    })
  }

  /** Settles all that comes before the dice. */
  prepare(scope: Scope, answers: Answers = {}): Procedure {
    return this.choices.size > 0
      ? this.chooseAndAsk(scope, answers)
      : askAll(this.questions, scope, answers)
  }

  *throw(scope: Scope, label: string, isGms: boolean): Procedure<Thrown> {
    const { who, locals, isUnwatched } = scope
    const isShown = !isUnwatched && !scope.table.isSilent
    const added = isUnwatched
      ? [{ source: '', value: numberOf(this.add?.get(scope)) }]
      : nonZero(this.add?.terms(scope) ?? [])
    const terms = [...added, ...changesTo(who.sheet, this.key)]
    if (this.against) locals.against = this.against.get(scope)
    const dice = this.dice?.(scope)
    let rolled: Rolled = { total: total(terms), natural: 0, faces: [] }
    const isOpen = this.engine.spec.ownSheets && !isGms && !isUnwatched && terms.length === 0
    if (dice) {
      const { needsFaces } = this
      const question: RollQuestion = {
        kind: 'roll',
        key: 'roll',
        label,
        dice,
        terms,
        needsFaces,
        isOpen,
        gm: isGms,
        by: isGms && isPc(who) ? undefined : who.name,
      }
      if (isShown) {
        if (needsFaces) question.chances = this.chances(scope, dice, total(terms))
        else question.bands = this.bands(scope, dice, total(terms))
        question.against = this.against && {
          label:
            this.against.label === 'Stat' ? String(locals.choice) : this.against.label || 'Target',
          terms: nonZero(this.against.terms(scope)),
        }
      }
      rolled = (yield question) as Rolled
    }
    // A total that a player added up says nothing of what the die showed.
    locals.roll = isOpen && rolled.faces.length === 0 ? 0 : rolled.natural
    locals.total = rolled.total
    scope.faces = rolled.faces
    const outcome = this.outcomeIn(scope)
    locals.passed = outcome?.passed ?? true
    const against = isShown && this.against ? `, against ${numeral(numberOf(locals.against))}` : ''
    return {
      outcome,
      total: rolled.total,
      detail: dice && isShown ? working(rolled.natural, terms) + against : undefined,
    }
  }

  private *chooseAndAsk(scope: Scope, answers: Answers): Procedure {
    const choice = (scope.locals.choice = yield* this.choose(answers))
    scope.locals.stat = this.choices.get(choice)?.get(scope) ?? 0
    yield* askAll(this.questions, scope, answers)
  }

  private outcomeIn(scope: Scope): Outcome | undefined {
    return this.outcomes.find((each) => each.fits(scope)) ?? this.outcomes.at(-1)
  }

  private chances(scope: Scope, dice: string, bonus: number): Chance[] {
    const expression = parsed(dice)
    const chances = new Map(
      this.outcomes.map(({ label, tone }) => [label, { label, tone, chance: 0 }]),
    )
    for (const { faces, chance } of handsOf(expression) ?? []) {
      const left = [...faces]
      const roll = evaluate(expression, () => left.shift() ?? 0)
      const locals = { ...scope.locals, roll, total: roll + bonus }
      const found = chances.get(this.outcomeIn({ ...scope, faces, locals })?.label ?? '')
      if (found) found.chance += chance
    }
    return [...chances.values()].filter(({ chance }) => chance > 0)
  }

  /** Found by trying every total, so that the odds cannot differ from the rule. */
  private bands(scope: Scope, dice: string, bonus: number): Band[] | undefined {
    if (this.outcomes.length === 0) return undefined
    const naturals = [...oddsOf(parsed(dice)).chances.keys()]
    if (naturals.length > MOST_TOTALS) return undefined
    const bands: Band[] = []
    for (const roll of naturals) {
      const { label, tone } = this.outcomeIn({
        ...scope,
        locals: { ...scope.locals, roll, total: roll + bonus },
      }) as Outcome
      if (bands.at(-1)?.label === label) bands.pop()
      bands.push({ label, tone, upTo: roll === naturals.at(-1) ? undefined : roll + bonus })
    }
    return bands
  }
}
