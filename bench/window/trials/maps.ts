import { setTimeout as pause } from 'node:timers/promises'
import { app, BrowserWindow } from 'electron'
import type { ActionCall } from '@shared/calls'
import type { Showing } from '@shared/display/settings'
import { backToTheRoad, inPage, press, showBattlemap } from '../page'
import type { Stage } from '../page'
import { memoryAtRest } from './memory'

const WARM_UP = 20
const SAMPLES = 20

/** Nobody steps back, so that every move has fog to lift. */
const STRIDES = [
  { q: 1, r: -1 },
  { q: -2, r: 0 },
  { q: 0, r: -2 },
  { q: 2, r: 1 },
  { q: 1, r: 2 },
]

export interface Cost {
  /** Of each step, until both windows have drawn it. */
  waitsMs: number[]
  /** Of a step on average, in all of Electron's processes. */
  processorMs: number
}

async function openDisplay({ window }: Stage): Promise<BrowserWindow> {
  await inPage(window, null, async ({ ask }) => {
    await ask('backups.take')
    await ask('display.show', { showing: { kind: 'party' } })
  })
  const players = BrowserWindow.getAllWindows().find((other) => other !== window)
  if (!players) throw new Error('The player display did not open.')
  while (players.webContents.isLoading()) await pause(50)
  await inPage(players, null, ({ drawn, find }) => drawn(() => find('[data-stage=party]')))
  return players
}

const sceneInUse = ({ window }: Stage): Promise<string | null> =>
  inPage(window, null, async ({ ask }) => (await ask('map.scenes')).inUse)

const show = ({ window }: Stage, showing: Showing): Promise<unknown> =>
  inPage(window, showing, ({ ask }, showing) => ask('display.show', { showing }))

const processorMs = (): number =>
  app.getAppMetrics().reduce((sum, { cpu }) => sum + 1000 * (cpu.cumulativeCPUUsage ?? NaN), 0)

async function costOf(windows: [BrowserWindow, BrowserWindow], calls: ActionCall[]): Promise<Cost> {
  const waitsMs = []
  let spentBefore = 0
  for (const [index, call] of calls.entries()) {
    if (index === WARM_UP) spentBefore = processorMs()
    const start = performance.now()
    await inPage(windows[0], call, async ({ apply, ask }, call) => {
      await apply(call)
      // Main answers this only after it has sent both windows their views.
      await ask('history.view')
    })
    await Promise.all(windows.map((each) => inPage(each, null, ({ drawn }) => drawn(() => true))))
    if (index >= WARM_UP) waitsMs.push(performance.now() - start)
  }
  return { waitsMs, processorMs: (processorMs() - spentBefore) / SAMPLES }
}

const strolls = ({ window }: Stage, scene: string): Promise<ActionCall[]> =>
  inPage(window, { scene, STRIDES, count: WARM_UP + SAMPLES }, async ({ ask }, given) => {
    const { tokens } = await ask('map.tokens', { scene: given.scene })
    const party = tokens.filter(({ side }) => side === 'party')
    if (tokens.length !== 25) throw new Error(`There are ${tokens.length} tokens.`)
    return Array.from({ length: given.count / party.length }, (_, turn) =>
      party.map(({ id, cell }, place) => {
        const { q = 0, r = 0 } = given.STRIDES[place] ?? {}
        const to = { q: cell.q + q * (turn + 1), r: cell.r + r * (turn + 1) }
        return { id: 'move-token', actor: id, answers: { to } }
      }),
    ).flat()
  })

/** With both windows on the map. With no map, the players are looking at their party. */
export async function mapSteps(stage: Stage): Promise<{ move?: Cost; wound: Cost }> {
  const { window } = stage
  const [players, scene] = [await openDisplay(stage), await sceneInUse(stage)]
  if (scene) await Promise.all([show(stage, { kind: 'scene', id: scene }), showBattlemap(window)])
  else press(window, '2', 'control')
  await pause(500)
  const wounds = await inPage(window, (WARM_UP + SAMPLES) / 2, async ({ read }, pairs) => {
    const pair = [await read('pib -1 hp'), await read('pib +1 hp')]
    return Array.from({ length: pairs }, () => pair).flat()
  })
  // First, so that with a map or without, the app has done the same until now.
  const wound = await costOf([window, players], wounds)
  const move = scene ? await costOf([window, players], await strolls(stage, scene)) : undefined
  await backToTheRoad(window)
  return { move, wound }
}

/** Shows the map in use once, so that its tiles are stored. */
export async function cutMap({ window }: Stage): Promise<null> {
  await showBattlemap(window)
  await inPage(window, null, async ({ ask, drawn, find }) => {
    const scene = await ask('map.scene', { scene: (await ask('map.scenes')).inUse ?? '' })
    while (!(await ask('picture.isCut', { hash: scene?.picture?.hash ?? '' })))
      await drawn(() => !find('.cutting'), 300_000)
  })
  await backToTheRoad(window)
  return null
}

/** Call before the map is shown. Resolves once every tile that it asks for has been drawn. */
const tilesDrawn = (window: BrowserWindow): Promise<void> =>
  inPage(window, null, async ({ drawn }) => {
    const [realFetch, decode] = [fetch, createImageBitmap]
    let [asked, come] = [0, 0]
    Object.assign(globalThis, {
      fetch: (address: string, options: RequestInit) => (asked++, realFetch(address, options)),
      createImageBitmap: (blob: Blob) => decode(blob).finally(() => come++),
    })
    do await drawn(() => asked > 0 && come === asked)
    while (come < asked)
  })

/** From the Road to the map in use, in both windows. */
export async function mapOpening(stage: Stage): Promise<{ ms: number; megabytes: number }> {
  const { window } = stage
  const [players, id] = [await openDisplay(stage), (await sceneInUse(stage)) ?? '']
  await pause(500)
  const drawn = Promise.all([window, players].map(tilesDrawn))
  const start = performance.now()
  await Promise.all([show(stage, { kind: 'scene', id }), showBattlemap(window), drawn])
  const ms = performance.now() - start
  const megabytes = await memoryAtRest()
  await backToTheRoad(window)
  return { ms, megabytes }
}
