/** Throwing a task's dice, and turning one of them for those who take their time. */
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { percent } from '@shared/words'
import { askNumber, roll, say } from '../../core/ask'
import { chancesOf } from '../../core/chances'
import type { Procedure } from '../../core/procedure'
import { readDice } from '../checks/attempt'
import type { Attempt } from '../checks/attempt'
import type { Table } from '../model/game'
import { bandsAround, rungOf } from '../model/outcome'
import type { Task } from '../model/task'

type Dice = Pick<Task, 'natural' | 'faces'>

const TURNED = 6

/** Gnomes take their time in a way of their own. */
const isGnomish = ({ members }: Attempt): boolean => members[0]?.sheet.race === 'gnome'

/** The darker die is typed first. From a sum alone, the other must be asked for. */
function* turnDarkerDie({ natural, faces }: Dice): Procedure<Dice> {
  const [min, max] = [Math.max(1, natural - 6), Math.min(6, natural - 1)]
  const label = 'The lighter die shows'
  const fallback = faces[1] ?? (min === max ? min : undefined)
  const tucked = fallback !== undefined
  const lighter = yield* askNumber({ key: 'lighter', label, min, max, fallback, tucked })
  yield* say(`The darker die turns to six, so the dice show ${TURNED + lighter}.`)
  return { natural: TURNED + lighter, faces: [] }
}

function restingOdds(tn: number, { terms }: Attempt): string {
  const bands = bandsAround(tn - TURNED - total(terms))
  const chances = chancesOf({ kind: 'roll', key: '', label: '', dice: '1D6', bands })
  return chances.map(({ label, chance }) => `${label} ${percent(chance)}`).join(' · ')
}

export function* throwFor(
  { tn, isResting, isSecret }: Pick<Task, 'tn' | 'isResting' | 'isSecret'>,
  attempt: Attempt,
  against: Term[],
): Procedure<Dice> {
  const turnsDie = isResting && !isGnomish(attempt)
  const patience = isResting && !turnsDie ? [{ source: 'Gnomish patience', value: 3 }] : []
  if (turnsDie) yield* say(`With the darker die at six: ${restingOdds(tn, attempt)}`, 'faint')
  const { natural, faces } = yield* roll({
    key: 'dice-for-task',
    label: turnsDie ? 'Both dice, the darker first' : 'Dice',
    dice: '2D6',
    terms: [...patience, ...attempt.terms],
    against: { label: `${rungOf(tn) ?? ''} TN`.trim(), terms: against },
    bands: turnsDie ? undefined : bandsAround(tn),
    by: isSecret ? undefined : attempt.members[0]?.name,
    gm: isSecret,
  })
  if (turnsDie) return yield* turnDarkerDie({ natural, faces })
  return { natural: natural + total(patience), faces: isResting ? [] : faces }
}

function* gnomishPatience({ natural }: Dice): Procedure<Dice> {
  const added = yield* roll({ key: 'patience', label: 'Gnomish patience adds', dice: '1D6−3' })
  return { natural: natural + added.total, faces: [] }
}

/** Makes a Resting Action of dice that are already thrown. */
export function* takeTime(table: Table, task: Task, attempts: Attempt[]): Procedure {
  const dice = yield* (attempts.every(isGnomish) ? gnomishPatience : turnDarkerDie)(task)
  Object.assign(task, dice, { isResting: true })
  for (const attempt of attempts) yield* readDice(table, task, attempt)
}
