import { setTimeout as pause } from 'node:timers/promises'
import { inPage, press } from '../page'
import type { Stage } from '../page'

const SAMPLES = 40

/** From the key's own timestamp to the end of the first frame in which a part of the page differs. */
async function latency({ window }: Stage, part: string, strike: () => void): Promise<number> {
  const measured = inPage(window, part, async ({ find, drawn }, part) => {
    const before = find(part)?.textContent
    const key = await new Promise<Event>((resolve) =>
      addEventListener('keydown', resolve, { once: true, capture: true }),
    )
    await drawn(() => find(part)?.textContent !== before, 5000)
    return performance.now() - key.timeStamp
  })
  // Five keys a second, and like a hand, not in step with the screen's frames.
  await pause(200 + Math.random() * 17)
  strike()
  return measured
}

const ACTION = '[aria-label="Action"]'

/** Until the resolver shows the dice box and the odds. What is at stake follows, and is not timed. */
async function attacks(stage: Stage): Promise<number[]> {
  const { window } = stage
  await inPage(window, null, async ({ apply, read }) =>
    apply(await read('run goblins on the road')),
  )
  const taken = []
  while (taken.length < SAMPLES) {
    await inPage(window, null, async ({ find }) => find('[aria-label="Command bar"]')?.focus())
    await window.webContents.insertText('marl attacks goblin 1')
    taken.push(await latency(stage, ACTION, () => press(window, 'Enter')))
    await latency(stage, ACTION, () => press(window, 'Escape'))
  }
  return taken
}

export async function keyPresses(
  stage: Stage,
): Promise<Record<'opening' | 'undoing' | 'attacking', number[]>> {
  const { window } = stage
  const [opening, undoing]: [number[], number[]] = [[], []]
  while (opening.length < SAMPLES) {
    opening.push(await latency(stage, ACTION, () => press(window, 'I')))
    await latency(stage, ACTION, () => press(window, 'Escape'))
  }
  await inPage(window, null, async ({ apply, read }) => apply(await read('pib -2 hp')))
  await pause(500)
  while (undoing.length < SAMPLES) {
    const key = undoing.length % 2 === 0 ? 'Z' : 'Y'
    undoing.push(await latency(stage, '[aria-label="Pib"]', () => press(window, key, 'control')))
  }
  return { opening, undoing, attacking: await attacks(stage) }
}
