/** Where in a game file something is being read, and all that has been found wrong so far. */
import { listed } from '@shared/words'
import fuzzysort from 'fuzzysort'

export type Path = (string | number)[]

export interface Fault {
  path: Path
  message: string
}

/** No one number or rule may set off more work than this, however it fans out. */
const MOST_WORK = 50_000

export class Findings {
  readonly faults: Fault[] = []
  /** For each number or rule, the others that it uses, and where. */
  readonly uses = new Map<string, { used: string; path: Path }[]>()

  /** Directly, or through others. There must be no loops. */
  leansOn(owner: string, wanted: string): boolean {
    const uses = this.uses.get(owner) ?? []
    return uses.some(({ used }) => used === wanted || this.leansOn(used, wanted))
  }

  /** With no loops, and a bound on the rest, every rule comes to an end. */
  checkForLoops(): void {
    const work = new Map<string, number>()
    const weigh = (owner: string, trail: string[]): number => {
      let sum = work.get(owner)
      if (sum !== undefined) return sum
      sum = 1
      for (const { used, path } of this.uses.get(owner) ?? []) {
        const loop = trail.includes(used) && [...trail.slice(trail.indexOf(used)), used]
        if (loop)
          this.faults.push({ path, message: `this goes round in a loop: ${loop.join(' → ')}` })
        else if (trail.length > 50 || (sum += weigh(used, [...trail, used])) > MOST_WORK) {
          this.faults.push({ path, message: `${owner} leans on too many other rules` })
          sum = 1
          break
        }
      }
      work.set(owner, sum)
      return sum
    }
    for (const owner of this.uses.keys()) weigh(owner, [owner])
  }
}

const MOST_SUGGESTED = 12

/** How to go on after naming something that is not there. */
export function suggestion(word: string, known: readonly string[]): string {
  const [near] = [
    ...fuzzysort.go(word, known).map(({ target }) => target),
    ...known.filter((each) => each.slice(0, 3).toLowerCase() === word.slice(0, 3).toLowerCase()),
  ]
  if (near) return `. Did you mean “${near}”?`
  return known.length > 0 && known.length <= MOST_SUGGESTED ? `. Use ${listed(known, 'or')}` : ''
}

export class Site {
  constructor(
    readonly findings: Findings,
    readonly path: Path = [],
    private readonly owner = '',
    /** What formulas here can name besides the sheet, each with its label. Steps add to them. */
    readonly locals = new Map<string, string>(),
  ) {}

  at(...steps: Path): Site {
    return new Site(this.findings, [...this.path, ...steps], this.owner, this.locals)
  }

  /** The start of a number or rule of its own. */
  begin(owner: string, ...locals: string[]): Site {
    return new Site(this.findings, this.path, owner, new Map(locals.map((each) => [each, ''])))
  }

  knows(...locals: string[]): this {
    for (const each of locals) if (!this.locals.has(each)) this.locals.set(each, '')
    return this
  }

  uses(used: string): void {
    const { uses } = this.findings
    if (!uses.has(this.owner)) uses.set(this.owner, [])
    uses.get(this.owner)?.push({ used, path: this.path })
  }

  fault(message: string): void {
    this.findings.faults.push({ path: this.path, message })
  }

  /** Whether the word is among those known. If not, that is a fault. */
  expects(noun: string, word: string, known: readonly string[]): boolean {
    if (!known.includes(word))
      this.fault(`there is no ${noun} called “${word}”${suggestion(word, known)}`)
    return known.includes(word)
  }
}
