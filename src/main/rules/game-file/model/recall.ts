/** A forecast reads each sheet many times between one change and the next. */
import type { Site } from '../language/site'
import type { Scope, Sheet } from './game'

/** What a formula is said to use if it looks beyond the character's own sheet. */
export const SURROUNDINGS = 'the surroundings'

interface Known {
  /** Effects are added to this list, or lifted by replacing it. */
  effects: Sheet['effects']
  count: number
  answers: unknown[]
}

const known = new WeakMap<Sheet, Known>()

/** Whatever changes a sheet's values, gear or coins in a fight must call this. */
export const forget = (sheet: Sheet): void => void known.delete(sheet)

function answersFor(sheet: Sheet): unknown[] {
  const { effects } = sheet
  const kept = known.get(sheet)
  if (kept?.effects === effects && kept.count === effects.length) return kept.answers
  const answers: unknown[] = []
  // A dormant effect wakes with no sign in the list.
  if (effects.every(({ from }) => from === undefined))
    known.set(sheet, { effects, count: effects.length, answers })
  return answers
}

/** Remembers one game's numbers, on silent tables alone: elsewhere the GM edits sheets freely. */
export class Recall {
  private places = 0

  constructor(private readonly root: Site) {}

  /** `owner` is the number or rule that `work` works out. */
  remembering<Answer>(owner: string, work: (scope: Scope) => Answer): (scope: Scope) => Answer {
    const place = this.places++
    let isOwn: boolean | undefined
    return (scope) => {
      if (!scope.table.isSilent) return work(scope)
      if (!(isOwn ??= !this.root.findings.leansOn(owner, SURROUNDINGS))) return work(scope)
      const answers = answersFor(scope.who.sheet)
      return (answers[place] ??= work(scope)) as Answer
    }
  }
}
