/**
 * Remembers answers until the code now running is done. One step is read by a dozen views in a row,
 * and between ticks another program may have changed the file.
 */
export class TickCache {
  private readonly answers = new Map<string, unknown>()
  private isClearDue = false

  get<Answer>(question: string, ask: () => Answer): Answer {
    const known = this.answers.get(question)
    if (known !== undefined || this.answers.has(question)) return known as Answer
    const answer = ask()
    this.answers.set(question, answer)
    this.clearSoon()
    return answer
  }

  clear(): void {
    this.answers.clear()
  }

  private clearSoon(): void {
    if (this.isClearDue) return
    this.isClearDue = true
    queueMicrotask(() => {
      this.isClearDue = false
      this.clear()
    })
  }
}
