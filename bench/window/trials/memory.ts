import { existsSync, readFileSync } from 'node:fs'
import { setTimeout as pause } from 'node:timers/promises'
import { app } from 'electron'
import { inPage, press, showBattlemap } from '../page'
import type { Stage } from '../page'

const REST_MS = 3000
const ACTIONS_A_SCENE = 50

function proportionalKb(pid: number): number {
  const rollup = readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8')
  return Number(/^Pss:\s+(\d+)/m.exec(rollup)?.[1])
}

/**
 * Megabytes, over all of Electron's processes. Only Linux counts a shared page once in all;
 * elsewhere it counts in every process, which flatters the ratio.
 */
export async function memoryAtRest(): Promise<number> {
  await pause(REST_MS)
  const isProportional = existsSync('/proc/self/smaps_rollup')
  const sizes = app
    .getAppMetrics()
    .map(({ pid, memory }) => (isProportional ? proportionalKb(pid) : memory.workingSetSize))
  return sizes.reduce((sum, kb) => sum + kb) / 1024
}

function playScenes({ window }: Stage, first: number, count: number): Promise<void> {
  const given = { first, count, actions: ACTIONS_A_SCENE }
  return inPage(window, given, async ({ ask, read, apply, drawn, find }, given) => {
    const lines = ['pib -1 hp', 'marl wits vigilance 9', 'pib +1 hp', '2d6+3', 'log They go on']
    const { scenes } = await ask('map.scenes')
    for (let turn = given.first; turn < given.first + given.count; turn++) {
      const { id = '', name } = scenes[turn % scenes.length] ?? {}
      await apply({ id: 'go-to-map', answers: { map: id, entrance: { q: 1, r: 1 } } })
      await drawn(() => find(`[aria-label="Battlemap: ${name}"]`))
      for (let action = 0; action < given.actions; action++)
        await apply(await read(lines[action % lines.length] ?? ''))
      await drawn(() => !find('.cutting'))
    }
  })
}

export async function memoryInPlay(stage: Stage): Promise<Record<'early' | 'late', number>> {
  await inPage(stage.window, null, ({ ask }) => ask('scene.create', { shape: 'square' }))
  await showBattlemap(stage.window)
  await playScenes(stage, 0, 10)
  const early = await memoryAtRest()
  await playScenes(stage, 10, 90)
  const late = await memoryAtRest()
  press(stage.window, '1', 'control')
  await pause(200)
  return { early, late }
}
