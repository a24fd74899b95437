import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { listed, numeral } from '@shared/words'
import { askText, choose, confirm, rollTogether, title, toggles } from '../core/ask'
import type { Procedure } from '../core/procedure'
import { present } from '../core/table'
import { working } from '../core/working'
import { canAct, isImportant } from './game'
import type { Actor, Scene } from './game'
import { askCircumstances, askModifiers } from './modifiers'
import { askCr, askDifficulty, askOutcome, negotiatedRoll, stakesInWords } from './negotiation'
import { modifierInWords } from './offers'
import { outcomeOf, rollOf } from './roll'

export function* challenge(table: Scene, actor: Actor): Procedure {
  const task = yield* askText({ key: 'task', label: 'Task', fallback: '', tucked: true })
  yield* title(`${actor.name} faces a Challenge`)
  yield* negotiatedRoll(table, actor, {
    resume: { id: 'challenge', actor: actor.id, answers: { task } },
    heading: `${actor.name} faces a Challenge${task && ` (${task})`}`,
    askCr: askDifficulty,
  })
}

export function* askEnemyCr({ name, sheet }: Actor): Procedure<Term[]> {
  const cr = yield* askCr(sheet.cr)
  const base = { source: cr === sheet.cr ? name : 'The Moderator’s CR', value: cr }
  if (sheet.edges.length === 0) return [base]
  const ticked = yield* toggles({
    key: 'edges',
    label: `${name}’s CR`,
    options: sheet.edges.map((edge) => ({ value: edge.name, label: modifierInWords(edge) })),
  })
  const edges = sheet.edges.filter((edge) => ticked.includes(edge.name))
  return [base, ...edges.map((edge) => ({ source: edge.name, value: edge.value }))]
}

export interface Victory {
  winner: Actor
  degree: number
}

interface Rivalry {
  heading: string
  /** The Skills that bear on each rival's roll, where that is known. */
  skillsOf?(rival: Actor): string[]
  cr?: Term[]
  stakes?: { win: string; lose: string }
}

/** Important actors each roll. The highest total wins, if it also exceeds any CR. */
export function* headToHead(
  table: Scene,
  rivals: Actor[],
  { heading, skillsOf, cr, stakes }: Rivalry,
): Procedure<Victory | undefined> {
  const extras = yield* askCircumstances(table)
  const questions = []
  for (const rival of rivals) {
    const situation = { skills: skillsOf?.(rival), extras }
    const terms = yield* askModifiers(rival, situation, { inGroup: true, tucked: !!skillsOf })
    questions.push({ ...rollOf(rival, terms, cr), row: rival.name, rival, terms })
  }
  const rolls = yield* rollTogether(questions.map(({ rival, ...question }) => question))
  const ranked = questions
    .map((question, place) => ({ ...question, total: 0, natural: 0, ...rolls[place] }))
    .sort((one, other) => other.total - one.total)

  const [first, second] = ranked
  if (!first || !second) return undefined
  const allFail = cr !== undefined && first.total <= total(cr)
  const { degree, isSuccess } = outcomeOf(first.total, second.total)
  const hasWinner = isSuccess && !allFail
  const totals = listed(ranked.map((each) => `${each.rival.name} ${numeral(each.total)}`))
  const result = hasWinner
    ? `${first.rival.name} wins, by degree ${degree}.`
    : allFail
      ? 'Nobody succeeds.'
      : 'A stalemate, open to new Stakes.'
  const isSettled = hasWinner || allFail
  const outcome =
    stakes && isSettled ? stakesInWords(stakes, hasWinner && first.rival === rivals[0]) : ''
  table.log({
    kind: 'roll',
    text: `${heading}: ${totals}${cr ? ` against CR ${numeral(total(cr))}` : ''}. ${result}${outcome}`,
    detail: ranked.map((each) => `${each.by}: ${working(each.natural, each.terms)}.`).join(' '),
    who: rivals,
  })
  return hasWinner ? { winner: first.rival, degree } : undefined
}

/** Between two ordinary Enemies nobody rolls. The higher CR is only a suggestion. */
export function* moderatorDecides(
  table: Scene,
  heading: string,
  rivals: [Actor, Actor],
): Procedure<Actor | undefined> {
  const [one, other] = rivals
  const lead = one.sheet.cr - other.sheet.cr
  const chosen = yield* choose({
    key: 'winner',
    label: 'Neither is an important actor, so you decide who wins',
    options: [
      ...rivals.map(({ id, name }) => ({ value: id, label: name })),
      { value: 'neither', label: 'Neither' },
    ],
    fallback: lead === 0 ? 'neither' : (lead > 0 ? one : other).id,
  })
  const winner = rivals.find(({ id }) => id === chosen)
  const text = `${heading}: ${winner?.name ?? 'neither'} wins.`
  table.log({ kind: 'roll', text, detail: 'The Moderator’s ruling, with no roll.', who: rivals })
  return winner
}

function* rivalry(table: Scene, pair: [Actor, Actor], heading: string): Procedure {
  const others = present(table).filter(
    (someone) => isImportant(someone) && canAct(someone) && !pair.includes(someone),
  )
  const options = others.map(({ id, name }) => ({ value: id, label: name }))
  const joining =
    others.length > 0
      ? yield* toggles({ key: 'others', label: 'Also contesting', options, tucked: true })
      : []
  const hasCr = yield* confirm({ key: 'rated', label: 'Against a CR as well', fallback: false })
  const cr = hasCr ? yield* askDifficulty() : undefined
  const stakes = { win: yield* askOutcome('win', false), lose: yield* askOutcome('lose', false) }
  const rivals = [...pair, ...others.filter(({ id }) => joining.includes(id))]
  yield* headToHead(table, rivals, { heading, cr, stakes })
}

/** Whichever of two actors matters more rolls for both. */
export const byImportance = (one: Actor, other: Actor): [roller: Actor, enemy: Actor] =>
  isImportant(one) ? [one, other] : [other, one]

export function* contest(table: Scene, actor: Actor, target: Actor): Procedure {
  const [roller, enemy] = byImportance(actor, target)
  const heading = `${actor.name} contests ${target.name}`
  yield* title(heading)
  if (isImportant(enemy)) return yield* rivalry(table, [actor, target], heading)
  if (!isImportant(roller)) return void (yield* moderatorDecides(table, heading, [actor, target]))
  yield* negotiatedRoll(table, roller, {
    resume: { id: 'contest', actor: actor.id, answers: { target: target.id } },
    heading: `${roller.name} contests ${enemy.name}`,
    others: [enemy],
    askCr: () => askEnemyCr(enemy),
  })
}
