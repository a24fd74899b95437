const tasks: (() => void | Promise<void>)[] = []

/** Work that needs the fonts in place, or takes time: measuring text, painting a picture. */
export function beforePrinting(task: () => void | Promise<void>): void {
  tasks.push(task)
}

/** One at a time, so that a map of many pages needs the memory of only one. */
export async function runPrintTasks(): Promise<void> {
  for (const task of tasks) await task()
}
