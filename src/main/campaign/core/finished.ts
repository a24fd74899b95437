/** Runs work that yields only to give way, straight through. */
export function finished<Result>(steps: Generator<void, Result>): Result {
  for (;;) {
    const next = steps.next()
    if (next.done) return next.value
  }
}
