import type { Ref } from '@shared/ref'

/** A few megabytes: enough for all that is in play, and for the map that it is played on. */
const MOST_LETTERS = 2_000_000

/** About what a row costs besides its data. */
const ROW_LETTERS = 100

type Row = Ref & { data: string }

const nameOf = ({ kind, id }: Ref): string => `${kind} ${id}`

const lettersIn = (question: string, rows?: readonly Row[]): number =>
  rows?.reduce((sum, { data }) => sum + ROW_LETTERS + data.length, question.length) ?? 0

/**
 * Remembers what was found in the file until a step changes it. Every action and view reads much
 * the same records, and each query must take and drop the file's lock.
 */
export class Lookups<Found extends Row> {
  private readonly answers = new Map<string, readonly Found[]>()
  /** For each record, the questions that it has been an answer to. */
  private readonly questions = new Map<string, Set<string>>()
  private letters = 0
  private version: unknown
  private isChecked = false

  /** `versionNow` changes whenever another connection has written to the file. */
  constructor(private readonly versionNow: () => unknown) {}

  get(question: string, ask: () => Found[]): readonly Found[] {
    if (!this.isChecked) this.check()
    const known = this.answers.get(question)
    if (known) return known
    const rows = ask()
    this.answers.set(question, rows)
    this.letters += lettersIn(question, rows)
    for (const row of rows) {
      const name = nameOf(row)
      this.questions.set(name, (this.questions.get(name) ?? new Set()).add(question))
    }
    return rows
  }

  /** `questions` are those that the record is an answer to now that it has changed. */
  forget(record: Ref, questions: string[]): void {
    for (const question of [...questions, ...(this.questions.get(nameOf(record)) ?? [])]) {
      this.letters -= lettersIn(question, this.answers.get(question))
      this.answers.delete(question)
    }
    this.questions.delete(nameOf(record))
  }

  clear(): void {
    this.answers.clear()
    this.questions.clear()
    this.letters = 0
  }

  /** Once for each run of code, so that a job which needs more than the limit keeps it meanwhile. */
  private check(): void {
    const version = this.versionNow()
    if (version !== this.version) this.clear()
    this.version = version
    this.isChecked = true
    queueMicrotask(() => {
      this.isChecked = false
      if (this.letters > MOST_LETTERS) this.clear()
    })
  }
}
