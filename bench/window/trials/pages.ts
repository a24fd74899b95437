import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as pause } from 'node:timers/promises'
import { dialog, Menu } from 'electron'
import { inPage, press } from '../page'
import type { Stage } from '../page'

const SAMPLES = 15

/** The window remembers where it was, and the next trial starts from the Road. */
async function backToTheRoad(window: Stage['window']): Promise<void> {
  press(window, '1', 'control')
  await inPage(window, null, ({ drawn, find, isUsable }) => {
    find('[aria-label="Close the page"]')?.click()
    return drawn(isUsable)
  })
}

type Waits = Record<'totalMs' | 'longestFrameMs' | 'longestBlockMs' | 'shareWithBar', number>

/** From choosing the folder in the Import dialog to the dialog closing, through its preview. */
export async function vaultImport({ window }: Stage, folder: string): Promise<Waits> {
  dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [folder] })
  Menu.getApplicationMenu()?.getMenuItemById('import')?.click()
  await inPage(window, null, ({ drawn, find }) => drawn(() => find('dialog .zone button')))
  await pause(1000)
  const blocks = monitorEventLoopDelay()
  blocks.enable()
  const waits = await inPage(window, null, async ({ find, frame }) => {
    find('dialog .zone button:last-child')?.click()
    const start = await frame()
    let [last, longestFrameMs, withBarMs, isApplied] = [start, 0, 0, false]
    while (find('dialog')) {
      const hadBar = find('dialog progress') !== null
      if (!hadBar && !isApplied && find('dialog .preview')) {
        find('dialog footer .primary')?.click()
        isApplied = true
      }
      const now = await frame().then(() => performance.now())
      longestFrameMs = Math.max(longestFrameMs, now - last)
      if (hadBar) withBarMs += now - last
      last = now
    }
    return { totalMs: last - start, longestFrameMs, shareWithBar: withBarMs / (last - start) }
  })
  const longestBlockMs = blocks.max / 1e6
  await backToTheRoad(window)
  return { ...waits, longestBlockMs }
}

type Timings = Record<'opening' | 'typing', number[]>

/** Each page is opened from a link beside the road, and then typed in. */
export async function pageTimes(
  { window }: Stage,
  texts: Record<'short' | 'long', string>,
): Promise<Record<'short' | 'long', Timings>> {
  await inPage(window, { ...texts, Contents: '[[short]] [[long]]' }, async ({ ask, find }, all) => {
    for (const [title, text] of Object.entries(all)) {
      const id = await ask('note.create', { title })
      await ask('page.write', { ref: { kind: 'note', id }, text })
    }
    find('[aria-label="Command bar"]')?.focus()
  })
  await window.webContents.insertText('Contents')
  press(window, 'Enter')

  const open = (title: string): Promise<number> =>
    inPage(window, title, async ({ drawn, find, settled, timed }, title) => {
      if (!find('[aria-label="Back"]:enabled'))
        await drawn(() => find('article[aria-label="Contents"]'))
      else find('[aria-label="Back"]')?.click()
      await drawn(() => find('article[aria-label="Contents"] .page-link'))
      await settled()
      return timed(async () => {
        find(`article .page-text span:${title === 'short' ? 'first' : 'last'}-of-type a`)?.click()
        await drawn(() => find(`article[aria-label="${title}"]`)?.querySelector('span > .play'))
      })
    })

  async function keystroke(): Promise<number> {
    const measured = inPage(window, null, async ({ drawn, find }) => {
      const before = find('.cm-line')?.textContent
      const key = await new Promise<Event>((resolve) =>
        addEventListener('keydown', resolve, { once: true, capture: true }),
      )
      await drawn(() => find('.cm-line')?.textContent !== before, 5000)
      return performance.now() - key.timeStamp
    })
    await pause(120 + Math.random() * 17)
    for (const type of ['keyDown', 'char', 'keyUp'] as const)
      window.webContents.sendInputEvent({ type, keyCode: 'a' })
    return measured
  }

  const times = {
    short: { opening: [], typing: [] } as Timings,
    long: { opening: [], typing: [] } as Timings,
  }
  for (let round = 0; round < SAMPLES; round++)
    for (const [title, { opening }] of Object.entries(times)) opening.push(await open(title))
  for (const [title, { typing }] of Object.entries(times)) {
    await open(title)
    await inPage(window, null, async ({ drawn, find }) => {
      find('[aria-label="Page"] .caption + button')?.click()
      await drawn(() => find('.cm-focused'))
    })
    while (typing.length < SAMPLES * 4) typing.push(await keystroke())
    press(window, 'Escape')
    await pause(500)
  }
  await backToTheRoad(window)
  return times
}
