import { refuse } from '@shared/refusal'
import { capitalised, count, signed } from '@shared/words'
import { askText, choose, pick } from '../../core/ask'
import { entryNamed } from '../../core/list-text'
import type { Procedure } from '../../core/procedure'
import type { Character, Table, Skill } from '../model/game'
import { tables } from '../model/tables'

export const FIRST_VALUE = 3
export const NATURAL_CAP = 8

/** Raising a Skill takes as many whole steps as its value. */
const halfStepsToRaise = ({ value }: Skill): number => 2 * Math.max(1, value)

/** A listed Skill takes the list's spelling, so that weapons and equipment find it. */
export function newSkill(typed: string): Skill {
  const listed = tables().skills.map((name) => ({ name }))
  const name = entryNamed(listed, typed)?.name ?? capitalised(typed)
  return { name, value: FIRST_VALUE, halfSteps: 0 }
}

export function advanced(skill: Skill, halfSteps: number): Skill {
  const raised = { ...skill, halfSteps: skill.halfSteps + halfSteps }
  while (raised.value < NATURAL_CAP && raised.halfSteps >= halfStepsToRaise(raised)) {
    raised.halfSteps -= halfStepsToRaise(raised)
    raised.value += 1
  }
  return raised.value < NATURAL_CAP ? raised : { ...raised, halfSteps: 0 }
}

const steps = (halfSteps: number): string =>
  halfSteps % 2 === 0 ? `${halfSteps / 2}` : `${Math.floor(halfSteps / 2) || ''}½`

export const progressOf = (skill: Skill): string =>
  skill.value >= NATURAL_CAP
    ? 'At the natural cap'
    : `Steps to ${signed(skill.value + 1)}: ${steps(skill.halfSteps)} of ${steps(halfStepsToRaise(skill))}`

export const improvable = ({ sheet }: Character): Skill[] =>
  sheet.skills.filter(({ value }) => value < NATURAL_CAP)

export const pickSkill = (skills: Skill[], key: string, row?: string): Procedure<Skill> =>
  pick({
    key,
    label: 'Skill',
    row,
    from: skills,
    option: (skill) => ({
      value: skill.name,
      label: `${skill.name} ${signed(skill.value)}`,
      hint: progressOf(skill),
    }),
    fallback: skills.toSorted((one, other) => other.halfSteps - one.halfSteps)[0],
    none: 'There is no Skill to raise. Learn one first.',
  })

export function advance(table: Table, actor: Character, skill: Skill, halfSteps: number): void {
  const before = skill.value
  Object.assign(skill, advanced(skill, halfSteps))
  const news =
    skill.value > before ? `It rises to ${signed(skill.value)}` : capitalised(progressOf(skill))
  const text = `${actor.name} gains ${count(halfSteps, 'half-step')} in ${skill.name}. ${news}.`
  table.log({ kind: 'character', audience: 'everyone', text, tone: 'good', who: [actor] })
}

export function* awardSteps(table: Table, actor: Character): Procedure {
  const skill = yield* pickSkill(improvable(actor), 'skill')
  const award = yield* choose({
    key: 'award',
    label: 'Award',
    options: [
      { value: 'half', label: 'Half a step' },
      { value: 'whole', label: 'A whole step' },
    ],
    fallback: 'half',
  })
  advance(table, actor, skill, award === 'half' ? 1 : 2)
}

/** Earned in play, with the Moderator's approval. */
export function* learn(table: Table, actor: Character): Procedure {
  const { sheet } = actor
  const sort = yield* choose({
    key: 'sort',
    label: 'A new',
    options: (['Skill', 'Story'] as const).map((value) => ({ value, label: value })),
    fallback: 'Skill',
  })
  const suggestions = sort === 'Skill' ? tables().skills : undefined
  const name = yield* askText({ key: 'name', label: 'Name', suggestions })
  if (sort === 'Story') sheet.stories.push(name)
  else if (!entryNamed(sheet.skills, name)) sheet.skills.push(newSkill(name))
  else refuse(`${actor.name} has that Skill already.`)
  const text = `${actor.name} gains the ${sort} “${name}”.`
  table.log({ kind: 'character', audience: 'everyone', text, who: [actor] })
}
