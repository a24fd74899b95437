import { dialog } from 'electron'
import { inPage } from '../page'
import type { Stage } from '../page'

const ROUNDS = 5

export type Timings = Record<'open' | 'command' | 'undo' | 'search' | 'export', number[]>

function round({ window }: Stage, path: string, timings: Timings): Promise<Timings> {
  return inPage(window, { path, timings }, async (kit, { path, timings }) => {
    const { ask, read, apply, timed, settled, drawn, isUsable } = kit
    await ask('app.close')
    await drawn(() => !isUsable())
    timings.open.push(await timed(() => ask('app.open', { path }).then(() => drawn(isUsable))))

    const call = await read('pib -1 hp')
    for (const query of ['toll', 'goblin', 'marl totals', 'rumour 12', 'vau', 'nowhere']) {
      await settled()
      timings.command.push(await timed(() => apply(call).then(() => ask('history.view'))))
      await settled()
      timings.undo.push(await timed(() => ask('history.undo').then(() => ask('history.view'))))
      await settled()
      timings.search.push(await timed(() => ask('journal.search', { query })))
    }
    if (timings.export.length < 3) {
      const order = { format: 'md', audience: 'gm', withNotes: false } as const
      timings.export.push(await timed(() => ask('log.export', order)))
    }
    return timings
  })
}

/** Goes to and fro between two campaigns in one window. */
export async function chores(
  stage: Stage,
  paths: Record<'usual' | 'large' | 'exported', string>,
): Promise<Record<'usual' | 'large', Timings>> {
  dialog.showSaveDialog = async () => ({ canceled: false, filePath: paths.exported })
  const none: Timings = { open: [], command: [], undo: [], search: [], export: [] }
  // Fresh copies have no backup, and would be having their first meanwhile.
  for (const path of [paths.large, paths.usual]) {
    await inPage(stage.window, path, ({ ask }, path) =>
      ask('app.open', { path }).then(() => ask('backups.take')),
    )
  }
  // The first round only warms the code up.
  await round(stage, paths.usual, none)
  let [usual, large] = [none, none]
  for (let count = 0; count < ROUNDS; count++) {
    large = await round(stage, paths.large, large)
    usual = await round(stage, paths.usual, usual)
  }
  return { usual, large }
}
