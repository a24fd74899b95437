import { ipcMain } from 'electron'
import { backToTheRoad, inPage } from '../page'
import type { Stage } from '../page'

const SAMPLES = 50

export async function bareCommits({ window }: Stage, path: string): Promise<number[]> {
  const { default: Sqlite } = await import('better-sqlite3')
  const db = new Sqlite(path)
  // As durable as a campaign: see `configure` in storage/file.ts.
  db.exec('PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; CREATE TABLE rows (text)')
  const insert = db.prepare("INSERT INTO rows VALUES ('One short row')")
  ipcMain.handle('gm:request', () => ({ ok: true, value: insert.run().changes }))

  return inPage(window, SAMPLES, async ({ ask, timed, frame }, samples) => {
    const taken = []
    while (taken.length < samples) {
      taken.push(await timed(() => ask('history.undo')))
      await frame()
    }
    return taken
  })
}

export type Action = 'Attack' | 'End Interval' | 'Entering a room'

/**
 * Each from its request to the reply that says it is stored, or with `isViewed` until its views
 * have been sent too. With `isRedone` it is the step's Redo, which stores the same records and runs
 * no rule. The campaign is left as it was found.
 */
export const timeActions = (
  { window }: Stage,
  given: { samples: number; isViewed?: boolean; isRedone?: boolean },
): Promise<Record<Action | 'Undo', number[]>> =>
  inPage(window, given, async ({ ask, read, apply, timed, settled }, given) => {
    const { samples, isViewed, isRedone } = given
    const time = (work: () => Promise<unknown>) =>
      settled().then(() => timed(() => work().then(async () => isViewed && ask('history.view'))))
    const undoing: number[] = []
    async function repeat(line: string, ...setUp: string[]) {
      for (const each of setUp) await apply(await read(each))
      const [call, aside] = [await read(line), await read('log Time passes')]
      const taken = []
      while (taken.length < samples) {
        if (isRedone) await apply(call).then(() => ask('history.undo'))
        taken.push(await time(() => (isRedone ? ask('history.redo') : apply(call))))
        undoing.push(await time(() => ask('history.undo')))
        // So that the next is not charged for discarding this one's redo.
        await apply(aside)
      }
      for (let steps = samples + setUp.length; steps > 0; steps--) await ask('history.undo')
      return taken
    }
    return {
      'End Interval': await repeat('end interval'),
      Attack: await repeat('marl attacks goblin 1', 'run goblins on the road'),
      'Entering a room': await repeat('enter bunks', 'enter hearth room'),
      Undo: undoing,
    }
  })

export async function storedActions(
  stage: Stage,
  isRedone: boolean,
): Promise<Record<Action, number[]>> {
  // A fresh copy has no backup, and would be having its first meanwhile.
  await inPage(stage.window, null, ({ ask }) => ask('backups.take'))
  const taken = await timeActions(stage, { samples: SAMPLES, isRedone })
  await backToTheRoad(stage.window)
  return taken
}
