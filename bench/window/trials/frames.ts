import { setTimeout as pause } from 'node:timers/promises'
import type { Point } from '@shared/geometry/grid'
import { inPage, press, showBattlemap } from '../page'
import type { Stage } from '../page'

const WATCHED_MS = 3000
const MOUSE_REPORT_MS = 8
const SWEEP_PIXELS = 110
const TOKEN = '[aria-label="Goblin 146’s token"]'

/** Frames a second. */
export const idleFrames = ({ window }: Stage): Promise<number> =>
  inPage(window, WATCHED_MS, async ({ frame }, watchedMs) => {
    const start = await frame()
    for (let frames = 1; ; frames++) {
      const elapsed = (await frame()) - start
      if (elapsed >= watchedMs) return (1000 * frames) / elapsed
    }
  })

const tokenPlace = ({ window }: Stage): Promise<Point> =>
  inPage(window, TOKEN, async ({ find, drawn }, token) => {
    await drawn(() => find(token)?.offsetParent)
    const { x, y, width, height } = find(token)?.getBoundingClientRect() ?? new DOMRect()
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) }
  })

/** Presses on the token and sweeps round in circles: the left button drags it, the middle pans. */
async function framesWhileHolding(stage: Stage, button: 'left' | 'middle'): Promise<number> {
  const { webContents } = stage.window
  const from = await tokenPlace(stage)
  const start = performance.now()
  const pointer = (): Point => {
    const angle = (performance.now() - start) / 250
    return {
      x: Math.round(from.x + SWEEP_PIXELS * Math.sin(angle)),
      y: Math.round(from.y + SWEEP_PIXELS * Math.sin(2 * angle)),
    }
  }
  const held = { button, modifiers: [`${button}buttondown` as const] }
  webContents.sendInputEvent({ type: 'mouseDown', ...from, button, clickCount: 1 })
  const mouse = setInterval(
    () => webContents.sendInputEvent({ type: 'mouseMove', ...pointer(), ...held }),
    MOUSE_REPORT_MS,
  )
  const rate = await idleFrames(stage)
  clearInterval(mouse)

  const end = { x: from.x + 40, y: from.y }
  webContents.sendInputEvent({ type: 'mouseMove', ...end, ...held })
  webContents.sendInputEvent({ type: 'mouseUp', ...end, button, clickCount: 1 })
  await pause(1000)
  if ((await tokenPlace(stage)).x === from.x) throw new Error(`The ${button} button moved nothing.`)
  return rate
}

type Rates = Record<'panning' | 'dragging', number>

export async function mapFrames(stage: Stage): Promise<Record<'whole' | 'close', Rates>> {
  const { window } = stage
  await showBattlemap(window)
  await pause(1000)
  await inPage(window, null, ({ drawn, find }) => drawn(() => !find('.cutting')))
  const rates = async (): Promise<Rates> => {
    await pause(1000)
    return {
      panning: await framesWhileHolding(stage, 'middle'),
      dragging: await framesWhileHolding(stage, 'left'),
    }
  }
  const zoom = () => inPage(window, null, async ({ find }) => find('button.scale')?.textContent)
  const whole = await rates()
  const wholeZoom = await zoom()
  const about = await tokenPlace(stage)
  for (let notch = 0; notch < 10; notch++) {
    const wheel = { deltaY: 120, wheelTicksY: 1 }
    window.webContents.sendInputEvent({ type: 'mouseWheel', ...about, ...wheel })
    await pause(100)
  }
  if ((await zoom()) === wholeZoom) throw new Error('The wheel did not zoom.')
  const close = await rates()
  press(window, '1', 'control')
  await pause(200)
  return { whole, close }
}
