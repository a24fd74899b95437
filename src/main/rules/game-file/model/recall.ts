/** A forecast reads each sheet many times between one change and the next. */
import type { Site } from '../language/site'
import type { Scope, Sheet } from './game'

/** What a formula is said to use if it looks beyond the character's own sheet. */
export const SURROUNDINGS = 'the surroundings'

interface Known {
  sheet: Sheet
  /** Those that the answers hold for. Effects are added to the list, or lifted by replacing it. */
  effects: Sheet['effects'] | undefined
  count: number
  answers: unknown[]
}

const known = new WeakMap<Sheet, Known>()

/** Most questions are about the same sheet as the one before. */
let latest: Known | undefined

function knownOf(sheet: Sheet): Known {
  if (latest?.sheet !== sheet) latest = known.get(sheet)
  if (latest) return latest
  latest = { sheet, effects: undefined, count: 0, answers: [] }
  known.set(sheet, latest)
  return latest
}

/** Whatever changes a sheet's gear or coins in a fight must call this. */
export function forget(sheet: Sheet): void {
  knownOf(sheet).effects = undefined
}

function answersFor(sheet: Sheet): unknown[] {
  const { effects } = sheet
  const kept = knownOf(sheet)
  if (kept.effects === effects && kept.count === effects.length) return kept.answers
  // A dormant effect wakes with no sign in the list.
  kept.effects = effects.every(({ from }) => from === undefined) ? effects : undefined
  kept.count = effects.length
  kept.answers = []
  return kept.answers
}

/** Remembers one game's numbers, on silent tables alone: elsewhere the GM edits sheets freely. */
export class Recall {
  private readonly owners: string[] = []
  private readonly leaning = new Map<string, number[]>()

  constructor(private readonly root: Site) {}

  /** Forgets a value, and whatever was worked out from it. */
  changed(sheet: Sheet, key: string): void {
    const { answers } = knownOf(sheet)
    for (const place of this.placesLeaningOn(key))
      if (place < answers.length) answers[place] = undefined
  }

  /** `owner` is the number or rule that `work` works out. */
  remembering<Answer>(owner: string, work: (scope: Scope) => Answer): (scope: Scope) => Answer {
    const place = this.owners.push(owner) - 1
    let isOwn: boolean | undefined
    return (scope) => {
      if (!scope.table.isSilent) return work(scope)
      if (!(isOwn ??= !this.root.findings.leansOn(owner, SURROUNDINGS))) return work(scope)
      const answers = answersFor(scope.who.sheet)
      return (answers[place] ??= work(scope)) as Answer
    }
  }

  private placesLeaningOn(key: string): number[] {
    let places = this.leaning.get(key)
    if (!places) {
      places = this.owners.flatMap((owner, place) =>
        owner === key || this.root.findings.leansOn(owner, key) ? place : [],
      )
      this.leaning.set(key, places)
    }
    return places
  }
}
