/** The boxes of `- [ ]` lists. They are numbered in the source, so that a tick finds its way back. */

const TASK = /^([ \t>]*(?:[-*+]|\d{1,9}[.)])[ \t]+)\[([ xX/-])\](?=[ \t]|$)/gm

/** What `withTasksNumbered` makes of a box. The marks are of Unicode's private use area. */
export const NUMBERED_TASK = /\[(.)\]\uf8f0(\d+)\uf8f0/

export function withTasksNumbered(source: string): string {
  let number = 0
  return source.replace(TASK, (task) => `${task}\uf8f0${number++}\uf8f0`)
}

/** For code, in which a box is only text. */
export const withoutTaskNumbers = (text: string): string => text.replace(/\uf8f0\d+\uf8f0/g, '')

export const withTasksCleared = (source: string): string =>
  source.replace(TASK, (task, start: string, mark: string) =>
    /x/i.test(mark) ? `${start}[ ]` : task,
  )

/** The source with one box ticked or cleared, and the rest of that box's line. */
export function tickTask(
  source: string,
  number: number,
  isDone: boolean,
): { source: string; line: string } | undefined {
  const task = [...source.matchAll(TASK)][number]
  if (!task) return undefined
  const after = source.slice(task.index + task[0].length)
  return {
    source: `${source.slice(0, task.index)}${task[1]}[${isDone ? 'x' : ' '}]${after}`,
    line: /.*/.exec(after)?.[0] ?? '',
  }
}
