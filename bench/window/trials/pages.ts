import { setTimeout as pause } from 'node:timers/promises'
import { backToTheRoad, inPage, press } from '../page'
import type { Stage } from '../page'

const SAMPLES = 15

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
