import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { PNG } from 'pngjs'
import { png, twoRooms } from '../src/main/formats/maps/testing'
import { violations } from './support/axe'
import { expect, test } from './support/gm'
import type { Gm } from './support/gm'
import { root } from './support/launch'
import { pixelsOf, runsOf } from './support/pixels'
import type { Colour } from './support/pixels'

const HALL: Colour = [200, 0, 0]
const VAULT: Colour = [0, 0, 200]
const BLACK: Colour = [0, 0, 0]

const controlsOf = (gm: Gm) => gm.page.getByRole('group', { name: 'Player display' })
const shot = async (page: Page) => PNG.sync.read(await page.screenshot())
const countOn = async (page: Page, colour: Colour) => pixelsOf([await shot(page)], colour)

async function isBlack(page: Page) {
  const picture = await shot(page)
  return pixelsOf([picture], BLACK) === picture.width * picture.height
}

/** For setting a scene up; what is under test goes through the controls. */
async function ask(gm: Gm, name: string, input = {}) {
  const request = ([name, input]) => window['bothy'].request(name, input)
  const outcome = await gm.page.evaluate(request, [name, input])
  expect(outcome).toMatchObject({ ok: true })
  return outcome.value
}

/** Presses buttons in the pop-over, and closes it. */
async function control(gm: Gm, ...buttons: string[]) {
  if (await controlsOf(gm).isHidden()) await gm.button(/^Players’ display/).click()
  for (const name of buttons) await gm.button(name, controlsOf(gm)).click()
  await gm.button(/^Players’ display/).click()
}

async function openWith(gm: Gm, button: string) {
  const opened = gm.app.waitForEvent('window')
  await control(gm, button)
  return opened
}

/** Notes every frame that the next window puts on the screen, from its very first. */
async function filmNextWindow(gm: Gm) {
  const frames: { lit: number; blue: number }[] = []
  gm.app.on('console', (message) => {
    const [word, lit, blue] = message.text().split(' ')
    if (word === 'frame') frames.push({ lit: Number(lit), blue: Number(blue) })
  })
  await gm.app.evaluate(({ app }) => {
    app.once('browser-window-created', (_event, { webContents }) =>
      webContents.once('dom-ready', () =>
        webContents.beginFrameSubscription((image) => {
          const pixels = image.toBitmap()
          let [lit, blues] = [0, 0]
          for (let at = 0; at < pixels.length; at += 4) {
            const blue = pixels[at]
            const other = Math.max(pixels[at + 1], pixels[at + 2])
            if (blue + other > 0) lit++
            if (blue > 40 && other < blue / 4) blues++
          }
          // The film ends with the first frame that has a map on it.
          if (lit > 50_000) setImmediate(() => webContents.endFrameSubscription())
          console.log(`frame ${lit} ${blues}`)
        }),
      ),
    )
  })
  return frames
}

/** What the player window gets if it asks for a picture: its blue pixels, or null. */
function blueAt(players: Page, address: string) {
  return players.evaluate(async (address) => {
    const response = await fetch(address).catch(() => null)
    if (!response?.ok) return null
    const image = await createImageBitmap(await response.blob())
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d')!
    pen.drawImage(image, 0, 0)
    const { data } = pen.getImageData(0, 0, image.width, image.height)
    return data.filter((blue, at) => at % 4 === 2 && blue > 120 && data[at - 2] < 60).length
  }, address)
}

/** The browser reports each refusal as an error. */
function forgetRefusals(gm: Gm) {
  const others = gm.errors.filter((error) => !/404|Content Security Policy/.test(error))
  gm.errors.splice(0, Infinity, ...others)
}

test('fog is opaque from the first frame, and the display outlasts its screen', async ({ gm }) => {
  await gm.openSample('BIND')
  const scene = await ask(gm, 'scene.create', { shape: 'pointy' })
  await ask(gm, 'scene.set', { scene, settings: { name: 'Moor', hasFog: true } })
  // The test's own display serves as the television, with the GM on a laptop beside it.
  const plug = await gm.app.evaluateHandle(({ screen }) => {
    const tv = { ...screen.getPrimaryDisplay(), id: 1001, label: 'Living room' }
    const laptop = { ...tv, id: 1000, label: 'Laptop' }
    screen.getDisplayMatching = () => laptop
    return (isIn: boolean) => {
      if (isIn) tv.id++
      screen.getAllDisplays = () => (isIn ? [laptop, { ...tv }] : [laptop])
      screen.emit(isIn ? 'display-added' : 'display-removed', {}, { ...tv })
    }
  })
  await plug.evaluate((plug) => plug(true))
  const frames = await filmNextWindow(gm)
  const players = await openWith(gm, 'Moor')
  const window = await gm.app.browserWindow(players)
  const isAwake = () => gm.app.evaluate(({ powerSaveBlocker }) => powerSaveBlocker.isStarted(0))

  await test.step('every frame is black until the fog lifts', async () => {
    const fog = players.locator('canvas').first()
    const opacity = (canvas: HTMLCanvasElement) =>
      canvas.getContext('2d')!.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3]
    await expect.poll(() => fog.evaluate(opacity)).toBe(255)
    expect(await isBlack(players)).toBe(true)
    await expect.poll(() => frames.length).toBeGreaterThan(0)
    expect(frames.filter(({ lit }) => lit > 0)).toEqual([])
    await ask(gm, 'fog.set', { scene, shape: { kind: 'all' }, reveals: true })
    await expect.poll(() => frames.at(-1)!.lit).toBeGreaterThan(50_000)
  })

  await test.step('it hides while unplugged, and comes back', async () => {
    const size = await gm.app.evaluate(({ screen }) => screen.getPrimaryDisplay().size)
    const isShown = () => window.evaluate((window) => window.isVisible())
    expect(await isAwake()).toBe(true)
    await plug.evaluate((plug) => plug(false))
    await expect(gm.button('Players’ display: unplugged')).toBeVisible()
    expect(await isShown()).toBe(false)
    await plug.evaluate((plug) => plug(true))
    await expect(gm.button('Players’ display: showing')).toBeVisible()
    expect(await isShown()).toBe(true)
    const { width } = await window.evaluate((window) => window.getBounds())
    expect(width / size.width).toBeCloseTo(1)
  })

  await test.step('it shows the overland map, a title, the date and open rolls', async () => {
    await control(gm, 'Overland')
    await expect(players.locator('main')).toHaveAttribute('data-stage', 'overland')
    await gm.menu('display')
    for (const extra of ['Date', 'Supplies', 'Public rolls'])
      await controlsOf(gm).getByLabel(extra).check()
    expect(await violations(gm.page)).toEqual([])
    await controlsOf(gm).getByLabel('Title').fill('The <b>Moor</b>')
    await control(gm, 'Title card')
    await expect(players.getByRole('heading')).toHaveText('The <b>Moor</b>')
    await expect(players.getByRole('region', { name: 'Date' })).toContainText('Sables')
    await expect(players.getByRole('region', { name: 'Supplies' })).toContainText('rations')
    await gm.type('2d6+40: 3')
    await expect(players.getByRole('log')).toContainText('43')
  })

  await test.step('it is black with no campaign, and lets the screen sleep once shut', async () => {
    await gm.menu('close')
    await expect.poll(() => isBlack(players)).toBe(true)
    await window.evaluate((window) => window.close())
    await expect.poll(isAwake).toBe(false)
  })
})

test('an imported dungeon on the table, at true size and with its secrets kept', async ({ gm }) => {
  await gm.openSample('BIND')
  writeFileSync(gm.path('crypt.dd2vtt'), JSON.stringify(twoRooms(100)))
  await gm.willOpen(gm.path('crypt.dd2vtt'))
  await gm.menu('import')
  await gm.button('Choose files…').click()
  const map = gm.page.getByRole('application', { name: 'Battlemap: Crypt' })
  await expect(map).toBeVisible()
  const { id: scene } = (await ask(gm, 'map.scenes')).scenes.at(-1)
  const { picture } = await ask(gm, 'map.scene', { scene })
  await ask(gm, 'scene.set', { scene, settings: { usesSight: false } })
  const call = { id: 'go-to-map', answers: { map: scene, entrance: { q: 4, r: 2 } } }
  await ask(gm, 'action.run', { call, apply: true })
  const tile = (place: string) => `/tile/${picture.hash}/${place}`

  // The whole of its 12 × 8 cells is in the GM's view, about the middle.
  const cell = (await gm.button('Marl’s token').boundingBox())!.width
  const view = (await map.boundingBox())!
  const click = (x: number, y: number) =>
    gm.page.mouse.click(
      view.x + view.width / 2 + (x - 6) * cell,
      view.y + view.height / 2 + (y - 4) * cell,
    )
  const frames = await filmNextWindow(gm)
  const [players] = await Promise.all([gm.app.waitForEvent('window'), gm.button('Show').click()])

  await test.step('a room is revealed, and nothing more can be seen or fetched', async () => {
    await gm.button('Fog').click()
    await click(2, 6)
    await expect.poll(() => countOn(players, HALL)).toBeGreaterThan(50_000)
    await expect.poll(() => frames.at(-1)?.lit).toBeGreaterThan(50_000)
    // The fog lifts from the walls' own thickness too, which is a thin strip of the vault's half.
    expect(frames.filter(({ lit, blue }) => blue > lit / 10)).toEqual([])
    const points = [
      [6, 0],
      [12, 0],
      [12, 8],
      [6, 8],
    ].map(([x, y]) => ({ x, y }))
    await ask(gm, 'fog.set', { scene, shape: { kind: 'polygon', points }, reveals: false })
    await expect.poll(() => countOn(players, VAULT)).toBe(0)

    for (const place of ['0/1/0', '1/0/0', '2/0/0'])
      expect(await blueAt(players, tile(place))).toBe(0)
    const refused = [
      tile('0/2/0'),
      `/picture/${picture.hash}`,
      `app://gm/picture/${picture.hash}`,
      `app://gm${tile('0/2/0')}`,
    ]
    for (const address of refused) expect(await blueAt(players, address), address).toBeNull()
    forgetRefusals(gm)
  })

  await test.step('a door is opened while frozen, and shows the vault on thawing', async () => {
    await gm.page.keyboard.press('f')
    await expect(gm.button('Players’ display: frozen')).toBeVisible()
    const [marl] = (await ask(gm, 'map.tokens', { scene })).tokens
    await ask(gm, 'tokens.place', { scene, places: [{ id: marl.id, cell: { q: 4, r: 3 } }] })
    await ask(gm, 'scene.set', { scene, settings: { usesSight: true } })
    await gm.button('Select and move').click()
    await click(6, 3.5)
    await expect(gm.log).toContainText('A door opens.')
    expect(await blueAt(players, tile('0/1/0'))).toBe(0)
    await gm.page.keyboard.press('f')
    await expect.poll(() => countOn(players, VAULT)).toBeGreaterThan(5000)
    expect(await blueAt(players, tile('0/1/0'))).toBeGreaterThan(5000)
  })

  await test.step('a blackout leaves nothing to see or fetch', async () => {
    await gm.page.keyboard.press('b')
    await expect.poll(() => isBlack(players)).toBe(true)
    expect(await blueAt(players, tile('0/1/0'))).toBeNull()
    forgetRefusals(gm)
    await gm.page.keyboard.press('b')
  })

  const screen = await gm.app.evaluate(({ screen }) => screen.getPrimaryDisplay().size)
  const inch = Math.hypot(screen.width, screen.height) / 43
  /** With the fog off, the hall's half of the picture is six cells wide and eight high. */
  const hall = async () => {
    const picture = await shot(players)
    const rows = Array.from({ length: picture.height }, (_, y) => runsOf(picture, { y }, HALL))
    return Math.max(0, ...rows.flat())
  }
  const expectHall = (pixels: number) =>
    expect.poll(async () => Math.abs((await hall()) - pixels)).toBeLessThan(2)

  await test.step('a cell measures an inch, whichever way it is turned', async () => {
    await ask(gm, 'scene.set', {
      scene,
      settings: { hasFog: false, usesSight: false, showsGrid: false },
    })
    await gm.menu('display')
    await controlsOf(gm).getByLabel('Diagonal, inches').fill('43')
    await control(gm, 'True size')
    await expectHall(6 * inch)
    await control(gm, 'Turn clockwise')
    await expectHall(8 * inch)
    await control(gm, 'Turn anticlockwise')
    await expectHall(6 * inch)
  })

  await test.step('a ruler that is a quarter too long shrinks the cell to match', async () => {
    await gm.menu('display')
    await gm.button('Match a ruler').click()
    await expect(players.getByRole('figure', { name: 'centimetres' })).toBeVisible()
    await controlsOf(gm).getByLabel('Its 10 cm really measures').fill('12.5')
    await control(gm, 'Match a ruler')
    await expectHall((6 * inch) / 1.25)
    await ask(gm, 'display.set', { diagonalInches: 43 })
  })

  await test.step('its frame is dragged by whole cells', async () => {
    const { centre } = (await ask(gm, 'display.status')).frame
    await gm.button('The players’ view').hover()
    const grip = (await gm.button('The players’ view').boundingBox())!
    await gm.page.mouse.down()
    await gm.page.mouse.move(grip.x + grip.width / 2 + 2.3 * cell, grip.y + grip.height / 2)
    await gm.page.mouse.up()
    await expect
      .poll(async () => (await ask(gm, 'display.status')).frame.centre)
      .toEqual({ x: centre.x + 2, y: centre.y })
  })

  await test.step('after a handout and a picture the map returns exactly', async () => {
    await expectHall(6 * inch)
    const before = await players.screenshot()
    writeFileSync(
      gm.path('seal.png'),
      png(40, 40, () => [0, 0, 200]),
    )
    const { hash } = await ask(gm, 'picture.add', { path: gm.path('seal.png') })
    expect(await blueAt(players, `/picture/${hash}`)).toBeNull()
    forgetRefusals(gm)
    const text = `Come at dusk. %%A trap.%%\n\n![](/picture/${hash})`
    await ask(gm, 'handout.create', { title: 'A summons', text })
    await control(gm, 'A summons')
    await expect(players.getByRole('article')).toHaveText('A summonsCome at dusk.')
    await expect.poll(() => countOn(players, VAULT)).toBeGreaterThan(1000)
    await expect(gm.log).toContainText('The players are given a handout: “A summons”.')
    await gm.willOpen(gm.path('seal.png'))
    await control(gm, 'Add pictures…')
    await expect.poll(() => ask(gm, 'history.view')).toMatchObject({ undo: 'Add pictures' })
    await expect(players.getByRole('article')).toBeVisible()
    const thumbnail = gm.button(/^Players’ display/).locator('img')
    const ofHandout = await thumbnail.getAttribute('src')
    await gm.type('show seal')
    await expect.poll(() => countOn(players, VAULT)).toBeGreaterThan(200_000)
    await expect(thumbnail).not.toHaveAttribute('src', String(ofHandout))
    await gm.button(/^Players’ display/).press('j')
    await expect.poll(async () => before.equals(await players.screenshot())).toBe(true)
  })

  await test.step('the GM points', async () => {
    await gm.button('Point at a spot').click()
    await click(8, 4)
    await expect(players.getByRole('img', { name: 'The spot pointed at' })).toBeAttached()
  })

  await test.step('the window can only listen, and is refused even with the GM’s bridge', async () => {
    const bridges = () => [typeof window['bothy'], Object.keys(window['players'])]
    expect(await players.evaluate(bridges)).toEqual(['undefined', ['listen']])
    await gm.app.evaluate(
      ({ session }, filePath) =>
        session.defaultSession.registerPreloadScript({ type: 'frame', filePath }),
      join(root, 'out', 'preload', 'gm.cjs'),
    )
    await players.reload()
    const outcomes = await players.evaluate(() => {
      const { request, watch } = window['bothy']
      const names = ['map.scenes', 'history.undo', 'display.status', 'app.close']
      return Promise.all(names.flatMap((name) => [request(name, {}), watch(1, name, {})]))
    })
    const refusal = { ok: false, message: 'Only the GM’s window may ask that.' }
    expect(outcomes).toEqual(Array(8).fill(refusal))
    await expectHall(6 * inch)
  })
})

test('the Stakes of a Mythos Contest are shown to the table', async ({ gm }) => {
  await gm.openSample('Realms of Mythos and Madness')
  const players = await openWith(gm, 'Open the player display')
  await gm.goTo('Scene')
  await gm.card('Ada Quill').click()
  await gm.button('Contest', gm.side).click()
  await gm.button('Cultist 1', gm.resolver).click()
  await gm.resolver.getByLabel('On a win').fill('He gives up the key')
  await gm.button('Show the players before rolling', gm.resolver).click()
  await expect(players.getByRole('heading')).toHaveCount(1)
  await gm.apply()
  await expect(players.getByRole('group')).toContainText('On a win He gives up the key')
  await gm.button('Put away').click()
  await expect(players.getByRole('group')).toBeHidden()
})
