import type { BrowserWindow } from 'electron'
import type { ActionCall } from '@shared/calls'
import type { Input, Reply, RequestName } from '@shared/contract'
import type { GmBridge } from '@shared/contract/bridge'

/** What a trial is given, once the window is usable. */
export interface Stage {
  window: BrowserWindow
  launchMs: number
}

/** Runs in the page, so it can refer to nothing outside itself. */
function kit() {
  const bridge = (window as unknown as { bothy: GmBridge }).bothy
  const find = (selector: string) => document.querySelector<HTMLElement>(selector)
  const frame = () => new Promise<number>(requestAnimationFrame)

  async function ask<Name extends RequestName>(name: Name, input?: Input<Name>) {
    const outcome = await bridge.request(name, input)
    if (!outcome.ok) throw new Error(`${name}: ${outcome.message}`)
    return outcome.value as Reply<Name>
  }

  /** Resolves when the first frame in which something holds has been painted. */
  async function drawn(holds: () => unknown, patienceMs = 60_000) {
    const deadline = performance.now() + patienceMs
    do if ((await frame()) > deadline) throw new Error(`It never came true that ${holds}`)
    while (!holds())
    await new Promise((resolve) => setTimeout(resolve))
  }

  return {
    ask,
    find,
    frame,
    drawn,
    /** The party's cards, the overland map, the Road's side and the log, all from the campaign. */
    isUsable: () =>
      [
        'article[aria-label="Marl"]',
        '[aria-label^="Overland map"] canvas',
        '[aria-label="The Road"]',
        '[role="log"] li',
      ].every(find),
    /** Until the views that a step changed have been sent and drawn. */
    async settled() {
      await ask('history.view')
      await ask('history.view')
      await drawn(() => true)
    },
    async read(line: string) {
      const reading = await ask('bar.read', { line })
      if (!reading) throw new Error(`“${line}” means nothing.`)
      return reading.call
    },
    async apply(call: ActionCall) {
      const held = await ask('action.run', { call, apply: true, roll: 'all' })
      if (held && 'waitingFor' in held) throw new Error(`${call.id} waits for ${held.waitingFor}.`)
    },
    async timed(work: () => Promise<unknown>) {
      const start = performance.now()
      await work()
      return performance.now() - start
    },
  }
}

/** `work` is sent as text, so it too can use only what it is given. */
export async function inPage<Given, Result>(
  { webContents }: BrowserWindow,
  given: Given,
  work: (tools: ReturnType<typeof kit>, given: Given) => Promise<Result>,
): Promise<Result> {
  const call = `(${work})((${kit})(), ${JSON.stringify(given)})`
  const { value, error } = (await webContents.mainFrame.executeJavaScript(
    `${call}.then((value) => ({ value }), (error) => ({ error: String(error) }))`,
  )) as { value: Result; error?: string }
  if (error) throw new Error(error)
  return value
}

export function press(window: BrowserWindow, keyCode: string, ...modifiers: 'control'[]): void {
  for (const type of ['keyDown', 'keyUp'] as const)
    window.webContents.sendInputEvent({ type, keyCode, modifiers })
}

export async function showBattlemap(window: BrowserWindow): Promise<void> {
  press(window, '2', 'control')
  await inPage(window, null, ({ drawn, find }) => drawn(() => find('[aria-label^="Battlemap"]')))
}

/** The window remembers where it was, and the next trial starts from the Road. */
export async function backToTheRoad(window: BrowserWindow): Promise<void> {
  press(window, '1', 'control')
  await inPage(window, null, ({ drawn, find, isUsable }) => {
    find('[aria-label="Close the page"]')?.click()
    return drawn(isUsable)
  })
}
