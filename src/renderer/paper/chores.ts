const chores: (() => void | Promise<void>)[] = []

/** Work that needs the fonts in place, or takes time: measuring text, painting a picture. */
export function beforePrinting(chore: () => void | Promise<void>): void {
  chores.push(chore)
}

/** One at a time, so that a map of many pages needs the memory of only one. */
export async function doChores(): Promise<void> {
  for (const chore of chores) await chore()
}
