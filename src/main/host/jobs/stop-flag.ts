const RAISED = 1
const SHIELDED = 2

/** Lies in memory that both threads share, so that a task too busy for messages still sees it. */
export class StopFlag {
  constructor(readonly cell = new Int32Array(new SharedArrayBuffer(4))) {}

  /** False if the task must be left to stop by itself. */
  raise(): boolean {
    return (Atomics.or(this.cell, 0, RAISED) & SHIELDED) === 0
  }

  /** From here on the task is not cut short, and stops only where it checks. */
  shield(): void {
    Atomics.or(this.cell, 0, SHIELDED)
    this.check()
  }

  check(): void {
    if (Atomics.load(this.cell, 0) & RAISED) throw new Error('The job was stopped.')
  }
}
