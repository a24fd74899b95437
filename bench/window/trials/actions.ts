import { ipcMain } from 'electron'
import { inPage } from '../page'
import type { Stage } from '../page'

const SAMPLES = 60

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

export const storedActions = ({
  window,
}: Stage): Promise<Record<'attack' | 'interval', number[]>> =>
  inPage(window, SAMPLES, async ({ ask, read, apply, timed, settled }, samples) => {
    async function repeat(line: string) {
      const [call, aside] = [await read(line), await read('log Time passes')]
      const taken = []
      while (taken.length < samples) {
        await settled()
        taken.push(await timed(() => apply(call)))
        // Each starts from the same state, and none is charged for discarding the last one's redo.
        await ask('history.undo')
        await apply(aside)
      }
      return taken
    }
    // A fresh copy has no backup, and would be having its first meanwhile.
    await ask('backups.take')
    const interval = await repeat('end interval')
    await apply(await read('run goblins on the road'))
    return { interval, attack: await repeat('marl attacks goblin 1') }
  })
