import { backToTheRoad, inPage } from '../page'
import type { Stage } from '../page'
import { timeActions } from './actions'
import type { Action } from './actions'

const ROUNDS = 3
const OPENINGS = 3
const SAMPLES = 5

type Timings = Record<'Opening' | Action | 'Undo' | 'Search', number[]>

async function round(stage: Stage, path: string): Promise<Timings> {
  const given = { path, openings: OPENINGS }
  const looks = await inPage(stage.window, given, async (kit, { path, openings }) => {
    const { ask, timed, settled, drawn, isUsable } = kit
    const taken = { Opening: [] as number[], Search: [] as number[] }
    while (taken.Opening.length < openings) {
      await ask('app.close')
      await drawn(() => !isUsable())
      taken.Opening.push(await timed(() => ask('app.open', { path }).then(() => drawn(isUsable))))
    }
    for (const query of ['toll', 'goblin', 'marl totals', 'rumour 12', 'vau', 'nowhere']) {
      await settled()
      taken.Search.push(await timed(() => ask('journal.search', { query })))
    }
    return taken
  })
  const actions = await timeActions(stage, { samples: SAMPLES, isViewed: true })
  await backToTheRoad(stage.window)
  return { ...looks, ...actions }
}

/** Goes to and fro between two campaigns in one window. */
export async function chores(
  stage: Stage,
  paths: Record<'usual' | 'large', string>,
): Promise<Record<'usual' | 'large', Timings[]>> {
  // Fresh copies have no backup, and would be having their first meanwhile.
  for (const path of [paths.large, paths.usual]) {
    await inPage(stage.window, path, ({ ask }, path) =>
      ask('app.open', { path }).then(() => ask('backups.take')),
    )
  }
  // The first round only warms the code up.
  await round(stage, paths.usual)
  const [usual, large]: [Timings[], Timings[]] = [[], []]
  while (usual.length < ROUNDS) {
    large.push(await round(stage, paths.large))
    usual.push(await round(stage, paths.usual))
  }
  return { usual, large }
}
