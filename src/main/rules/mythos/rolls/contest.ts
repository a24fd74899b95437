import type { Term } from '@shared/explained'
import { askText, choose, title, toggles } from '../../core/ask'
import { changesTo } from '../../core/common-sheet'
import type { Procedure } from '../../core/procedure'
import { isImportant } from '../model/game'
import type { Character, Table } from '../model/game'
import { askCr, askDifficulty, negotiatedRoll } from './negotiation'
import { modifierInWords } from './offers'
import { rivalry } from './rivalry'

export function* challenge(table: Table, actor: Character): Procedure {
  const task = yield* askText({ key: 'task', label: 'Task', fallback: '', tucked: true })
  yield* title(`${actor.name} faces a Challenge`)
  yield* negotiatedRoll(table, actor, {
    resume: { id: 'challenge', actor: actor.id, answers: { task } },
    heading: `${actor.name} faces a Challenge${task && ` (${task})`}`,
    askCr: askDifficulty,
  })
}

export function* askEnemyCr({ name, sheet }: Character): Procedure<Term[]> {
  const cr = yield* askCr(sheet.cr)
  const own = { source: cr === sheet.cr ? name : 'The Moderator’s CR', value: cr }
  const base = [own, ...changesTo(sheet, 'cr')]
  if (sheet.edges.length === 0) return base
  const ticked = yield* toggles({
    key: 'edges',
    label: `${name}’s CR`,
    options: sheet.edges.map((edge) => ({ value: edge.name, label: modifierInWords(edge) })),
  })
  const edges = sheet.edges.filter((edge) => ticked.includes(edge.name))
  return [...base, ...edges.map((edge) => ({ source: edge.name, value: edge.value }))]
}

/** Between two ordinary Enemies nobody rolls. The higher CR is only a suggestion. */
export function* moderatorDecides(
  table: Table,
  heading: string,
  rivals: [Character, Character],
): Procedure<Character | undefined> {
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
  table.log({
    kind: 'roll',
    audience: 'everyone',
    text,
    detail: 'The Moderator’s ruling, with no roll.',
    who: rivals,
  })
  return winner
}

/** Whichever of two actors matters more rolls for both. */
export const byImportance = (
  one: Character,
  other: Character,
): [roller: Character, enemy: Character] => (isImportant(one) ? [one, other] : [other, one])

export function* contest(table: Table, actor: Character, target: Character): Procedure {
  const [roller, enemy] = byImportance(actor, target)
  const heading = `${actor.name} contests ${target.name}`
  yield* title(heading)
  const resume = { id: 'contest', actor: actor.id, answers: { target: target.id } }
  if (isImportant(enemy)) return yield* rivalry(table, [actor, target], { resume, heading })
  if (!isImportant(roller)) return void (yield* moderatorDecides(table, heading, [actor, target]))
  yield* negotiatedRoll(table, roller, {
    resume,
    heading: `${roller.name} contests ${enemy.name}`,
    others: [enemy],
    askCr: () => askEnemyCr(enemy),
  })
}
