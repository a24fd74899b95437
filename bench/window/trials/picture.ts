import { monitorEventLoopDelay } from 'node:perf_hooks'
import { inPage, showBattlemap } from '../page'
import type { Stage } from '../page'

type Waits = Record<'totalMs' | 'unannouncedMs' | 'longestFrameMs' | 'longestBlockMs', number>

/** Lays a picture on a new map, and watches the window until its tiles are stored. */
export async function hugePicture({ window }: Stage, path: string): Promise<Waits> {
  const scene = await inPage(window, null, ({ ask }) => ask('scene.create', { shape: 'square' }))
  await showBattlemap(window)
  const blocks = monitorEventLoopDelay()
  blocks.enable()
  const waits = await inPage(window, { scene, path }, async (kit, { scene, path }) => {
    const { ask, drawn, find, frame } = kit
    const start = await frame()
    let [longestFrameMs, isDone] = [0, false]
    void (async () => {
      for (let last = performance.now(); !isDone; last = performance.now()) {
        await frame()
        longestFrameMs = Math.max(longestFrameMs, performance.now() - last)
      }
    })()
    const announced = drawn(() => find('progress')).then(() => performance.now() - start)
    const hash = (await ask('picture.add', { path }))?.hash ?? ''
    await ask('scene.setPicture', { scene, hash })
    await drawn(() => find('.cutting progress[value]'), 300_000)
    await drawn(() => !find('.cutting'), 300_000)
    isDone = true
    const totalMs = performance.now() - start
    if (!(await ask('picture.isCut', { hash }))) throw new Error('The picture was not cut.')
    return { totalMs, longestFrameMs, unannouncedMs: await announced }
  })
  return { ...waits, longestBlockMs: blocks.max / 1e6 }
}
