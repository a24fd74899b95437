import type { QuestionView, Remark } from '@shared/actions'

type Step = QuestionView | Remark

export interface Row {
  /** Steady while steps come and go around it, so that the cursor stays in its box. */
  key: string
  name?: string
  steps: Step[]
}

/** Gathers neighbouring questions that name the same row. */
export function inRows(steps: Step[]): Row[] {
  const rows: Row[] = []
  for (const step of steps) {
    const name = step.kind === 'remark' ? undefined : step.row
    const last = rows.at(-1)
    if (name && last?.name === name) last.steps.push(step)
    else
      rows.push({
        key: step.kind === 'remark' ? `${last?.key} remark` : step.key,
        name,
        steps: [step],
      })
  }
  return rows
}
