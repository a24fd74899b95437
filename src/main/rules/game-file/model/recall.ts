/** A forecast reads each sheet many times between one change and the next. */
import type { Site } from '../language/site'
import type { Scope, Sheet } from './game'

/** What a formula is said to use if it looks beyond the character's own sheet. */
export const SURROUNDINGS = 'the surroundings'

interface Known {
  /** Those that the answers hold for. Effects are added to the list, or lifted by replacing it. */
  effects: Sheet['effects']
  count: number
  answers: unknown[]
}

/** Where a forecast's own copy of a sheet keeps them. A WeakMap would cost it a twentieth more. */
const KNOWN = Symbol('known')

type Recalling = Sheet & { [KNOWN]?: Known }

/** Whatever changes a sheet's gear or coins in a fight must call this. */
export function forget(sheet: Recalling): void {
  if (sheet[KNOWN]) sheet[KNOWN] = undefined
}

function answersFor(sheet: Recalling, places: number): unknown[] {
  const { effects, [KNOWN]: kept } = sheet
  if (kept?.effects === effects && kept.count === effects.length) return kept.answers
  const answers = new Array<unknown>(places)
  // A dormant effect wakes with no sign in the list.
  const isSettled = effects.every(({ from }) => from === undefined)
  sheet[KNOWN] = isSettled ? { effects, count: effects.length, answers } : undefined
  return answers
}

/** Remembers one game's numbers, on silent tables alone: elsewhere the GM edits sheets freely. */
export class Recall {
  private readonly owners: string[] = []
  private readonly leaning = new Map<string, number[]>()

  constructor(private readonly root: Site) {}

  /** Forgets a value, and whatever was worked out from it. */
  changed(sheet: Recalling, key: string): void {
    const answers = sheet[KNOWN]?.answers
    if (answers) for (const place of this.placesLeaningOn(key)) answers[place] = undefined
  }

  /** `owner` is the number or rule that `work` works out. */
  remembering<Answer>(owner: string, work: (scope: Scope) => Answer): (scope: Scope) => Answer {
    const place = this.owners.push(owner) - 1
    let isOwn: boolean | undefined
    return (scope) => {
      if (!scope.table.isSilent) return work(scope)
      if (!(isOwn ??= !this.root.findings.leansOn(owner, SURROUNDINGS))) return work(scope)
      const answers = answersFor(scope.who.sheet, this.owners.length)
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
