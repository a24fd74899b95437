import { writeFileSync } from 'node:fs'
import type { Locator } from '@playwright/test'
import { PNG } from 'pngjs'
import { png, twoRooms } from '../src/main/formats/maps/testing'
import { violations } from './support/axe'
import { expect, test } from './support/gm'
import type { Gm } from './support/gm'
import { recruit } from './support/scenes'

const mapOf = (gm: Gm) => gm.page.getByRole('application', { name: /^Battlemap/ })
const statusOf = (gm: Gm) => gm.page.getByRole('status', { name: 'On the map' })
const tokenOf = (gm: Gm, name: string) => gm.button(`${name}’s token`)

async function middleOf(gm: Gm, name: string) {
  await expect(tokenOf(gm, name)).toBeVisible()
  const { x, y, width } = (await tokenOf(gm, name).boundingBox())!
  return { x: x + width / 2, y: y + width / 2, cell: width }
}

async function drag(gm: Gm, from: { x: number; y: number }, to: { x: number; y: number }) {
  await gm.page.mouse.move(from.x, from.y)
  await gm.page.mouse.down()
  await gm.page.mouse.move(to.x, to.y, { steps: 3 })
}

async function press(gm: Gm, ...keys: string[]) {
  for (const key of keys) await gm.page.keyboard.press(key)
}

const times = (count: number, key: string): string[] => Array(count).fill(key)

async function pressUntil(gm: Gm, key: string, isThere: () => Promise<boolean>) {
  for (let presses = 0; presses < 80 && !(await isThere()); presses++) await press(gm, key)
  expect(await isThere()).toBe(true)
}

const tabTo = (gm: Gm, target: Locator) =>
  pressUntil(gm, 'Tab', () => target.evaluate((element) => element === document.activeElement))

const goToToken = (gm: Gm, name: string) =>
  pressUntil(gm, ']', async () => (await statusOf(gm).innerText()).startsWith(name))

async function importFile(gm: Gm, name: string, content: string | Buffer) {
  writeFileSync(gm.path(name), content)
  await gm.willOpen(gm.path(name))
  await gm.menu('import')
  await gm.button('Choose files…').click()
  await expect(gm.page.getByText(/^Imported the map/).last()).toBeVisible()
}

test('a fight on the sample’s hexes, by mouse', async ({ gm }) => {
  await gm.openSample('BIND')
  await gm.goTo('Battle')
  await gm.type('2 goblins')
  await gm.type('fight')
  await expect(tokenOf(gm, 'Goblin 2')).toBeVisible()

  await test.step('a drag shows its cost, pays it and can be undone', async () => {
    const marl = await middleOf(gm, 'Marl')
    await drag(gm, marl, { x: marl.x - 6 * marl.cell, y: marl.y })
    await expect(statusOf(gm)).toHaveText('6 steps · 2 AP')
    await gm.page.mouse.up()
    await expect(gm.log).toContainText('Marl moves 6 steps for 2 AP.')
    await tokenOf(gm, 'Goblin 1').click()
    await expect(gm.resolver, 'move, then attack').toContainText('Marl attacks Goblin 1')
    await press(gm, 'Escape')
    await gm.undo()
    await expect.poll(() => middleOf(gm, 'Marl')).toEqual(marl)
  })

  await test.step('a ruler adds up its legs, and a circle lists who is in it', async () => {
    const [marl, pib] = [await middleOf(gm, 'Marl'), await middleOf(gm, 'Pib')]
    await gm.button('Measure').click()
    await gm.page.mouse.click(marl.x, marl.y)
    await gm.page.mouse.click(pib.x, pib.y)
    await gm.page.mouse.move(pib.x + 2 * pib.cell, pib.y)
    await expect(statusOf(gm)).toHaveText('5 steps')
    await gm.button('Circle').click()
    await drag(gm, pib, { x: pib.x - 2 * pib.cell, y: pib.y })
    await gm.page.mouse.up()
    await expect(gm.page.getByRole('region', { name: 'Picked mark' })).toContainText(
      '2 steps. Inside: Pib, Ysolt and Thistle',
    )
    await gm.button('Select those inside').click()
    await gm.button('Hide').click()
    await expect(gm.log).toContainText('Hidden from the players: Ysolt, Pib and Thistle.')
  })

  await test.step('a right-click in the circle hurts them all, and it goes', async () => {
    const pib = await middleOf(gm, 'Pib')
    const choose = async (...names: string[]) => {
      await gm.page.mouse.click(pib.x + pib.cell, pib.y, { button: 'right' })
      for (const name of names) await gm.page.getByRole('menuitem', { name }).click()
    }
    await choose('One roll for all', 'Damage')
    await gm.resolver.getByRole('textbox', { name: 'Damage' }).fill('1')
    await gm.apply()
    await expect(gm.log).toContainText(/Pib.*Ysolt.*Thistle.*1 damage/i)
    await choose()
    await expect(gm.page.getByRole('menu')).toHaveAccessibleName('This hex')
  })
})

test('a dungeon is built, shown and fought over by keyboard alone', async ({ gm }) => {
  await gm.newCampaign('BIND')
  await recruit(gm, 'Wenna')
  await press(gm, 'Control+2')
  await tabTo(gm, gm.button('New square map'))
  await press(gm, 'Enter')
  await expect(tokenOf(gm, 'Wenna')).toBeVisible()
  const status = statusOf(gm)

  await test.step('a room is walled, and a door cut in it', async () => {
    await press(gm, '4', '4', ']')
    await expect(status).toHaveText(/^Wenna, HP 6 of 6.*; column 14, row 12$/)
    await press(gm, ...times(2, 'ArrowLeft'), ...times(2, 'ArrowUp'), 'Space')
    await press(gm, ...times(7, 'ArrowRight'), ...times(5, 'ArrowDown'), 'Space')
    await press(gm, 'ArrowLeft', ...times(3, 'ArrowUp'))
    await expect(status).toHaveText('wall right; column 18, row 12')
    await press(gm, '4', 'Enter')
    await expect(status).toHaveText('shut door; column 18, row 12')
    await press(gm, '1', 'o')
    await expect(status).toHaveText('open door; column 18, row 12')
    await press(gm, 'Shift+F10')
    await expect(gm.page.getByRole('menuitem', { name: 'Shut' })).toBeFocused()
    await press(gm, 'ArrowDown', 'Enter')
    await expect(status).toHaveText('locked door; column 18, row 12')
    await press(gm, 'Shift+F10')
    await expect(gm.page.getByRole('menuitem', { name: 'Open' })).toBeFocused()
    await press(gm, 'ArrowDown', 'Enter')
    await expect(status).toHaveText('shut door; column 18, row 12')
    await press(gm, 'o')
    await expect(status).toHaveText('open door; column 18, row 12')
  })

  await test.step('the room is revealed, and shown to the players', async () => {
    await press(gm, '3', 'Enter', 'ArrowRight')
    await expect(status).toHaveText('open door; under fog; column 19, row 12')
    const [players] = await Promise.all([
      gm.app.waitForEvent('window'),
      press(gm, 'Control+Shift+D'),
    ])
    await expect(players.locator('main')).toHaveAttribute('data-stage', 'scene')
    // Ctrl D belongs to the native menu, which a test's keys do not reach.
    await gm.menu('display')
    await expect(gm.button('Blackout')).toBeVisible()
    await press(gm, 'Escape')
    await expect(gm.button('Blackout')).toBeHidden()
  })

  await test.step('a token moves and pays, is placed for nothing, and attacks', async () => {
    await gm.type('2 goblins')
    await gm.type('fight')
    await expect(tokenOf(gm, 'Goblin 2')).toBeVisible()
    await tabTo(gm, mapOf(gm))
    await press(gm, '1')
    await goToToken(gm, 'Wenna')
    await press(gm, 'Space', 'ArrowDown')
    await expect(status).toHaveText('1 step · 1 AP')
    await press(gm, 'Space')
    await expect(gm.log).toContainText('Wenna moves 1 step for 1 AP.')
    await expect(status, 'whoever has moved stays in hand').toContainText('Wenna')
    await press(gm, 'Space', 'ArrowUp', 'Control+Enter')
    await expect(gm.button('Undo Place Wenna')).toBeVisible()
    await expect(status).toContainText('Wenna')
    await press(gm, '}')
    await expect(status).toContainText('Goblin')
    await press(gm, 'Enter')
    await expect(gm.resolver).toContainText('Wenna attacks Goblin')
    await press(gm, 'Escape')
    await expect(mapOf(gm)).toBeFocused()
  })

  await test.step('the view pans and zooms', async () => {
    const before = await middleOf(gm, 'Wenna')
    await press(gm, 'Shift+ArrowRight')
    await expect.poll(async () => (await middleOf(gm, 'Wenna')).x).toBeCloseTo(before.x - 80, 0)
    await press(gm, '+')
    await expect(gm.button(/125%$/)).toBeVisible()
  })

  await test.step('another map is chosen from a menu, which Escape shuts', async () => {
    await press(gm, 'Shift+M')
    await expect(gm.button('Square map')).toBeFocused()
    expect(await violations(gm.page)).toEqual([])
    await press(gm, 'Escape')
    await expect(gm.button('Square map')).toBeHidden()
    await press(gm, 'Shift+M')
    await expect(gm.button('Square map')).toBeFocused()
    await press(gm, 'ArrowDown', 'ArrowDown', 'Enter')
    await expect(mapOf(gm)).toHaveAccessibleName('Battlemap: Hex map')
    await expect(mapOf(gm)).toBeFocused()
    await tabTo(gm, gm.button('Map settings'))
    await press(gm, 'Enter')
    await expect(gm.page.getByRole('dialog', { name: 'Map settings' })).toBeVisible()
    expect(await violations(gm.page)).toEqual([])
  })
})

test('an imported dungeon: rooms, doors, sight and a guessed grid', async ({ gm }) => {
  await gm.openSample('BIND')
  await importFile(gm, 'crypt.dd2vtt', JSON.stringify(twoRooms(100)))
  await expect(mapOf(gm)).toHaveAccessibleName('Battlemap: Crypt')

  // The whole of its 12 × 8 cells is in view, about the middle.
  const view = (await mapOf(gm).boundingBox())!
  const cell = Math.min(view.width / 13, view.height / 9)
  const spot = (x: number, y: number) => ({
    x: view.x + view.width / 2 + (x - 6) * cell,
    y: view.y + view.height / 2 + (y - 4) * cell,
  })
  const click = (x: number, y: number) => gm.page.mouse.click(spot(x, y).x, spot(x, y).y)
  const lookAt = async (x: number, y: number) => {
    const { data } = PNG.sync.read(
      await gm.page.screenshot({ clip: { ...spot(x, y), width: 1, height: 1 } }),
    )
    const strongest = Math.max(data[0], data[2])
    return `${strongest > 180 ? 'bright' : strongest > 60 ? 'veiled' : 'no'} ${data[0] > data[2] ? 'red' : 'blue'}`
  }
  const rooms = async () => [await lookAt(1.9, 6.1), await lookAt(8.9, 3.6)]

  await test.step('nothing is revealed until the GM says where the party comes in', async () => {
    await gm.button('Bring the troupe here').click()
    await expect(gm.resolver).toContainText('Where they come in')
    await expect.poll(rooms).toEqual(['veiled red', 'veiled blue'])
    await click(3.5, 2.5)
    await expect.poll(rooms).toEqual(['bright red', 'veiled blue'])
  })

  await test.step('the party sees through a door once it is open', async () => {
    await drag(gm, await middleOf(gm, 'Marl'), spot(4.5, 3.5))
    await gm.page.mouse.up()
    await click(6, 3.5)
    await expect(gm.log).toContainText('A door opens.')
    await expect.poll(() => lookAt(8.9, 3.6)).toBe('bright blue')
    await gm.undo()
    await expect.poll(() => lookAt(8.9, 3.6)).toBe('veiled blue')
  })

  await test.step('a wall is drawn, a door cut in it, and a note pinned', async () => {
    await gm.button('Walls and doors').click()
    await drag(gm, spot(6, 6), spot(11, 6))
    await gm.page.mouse.up()
    await expect(gm.button('Undo Draw walls')).toBeVisible()
    await gm.button('Secret door').click()
    await click(8, 6)
    await click(9, 6)
    await gm.button('Draw and label').click()
    await gm.button('Note').click()
    await click(10, 2.5)
    await expect(gm.page.getByLabel('Secret note')).toBeFocused()
    await gm.page.keyboard.type('A loose slab')
    await gm.button('Select and move').click()
    await click(8.5, 6)
    await expect(gm.log).toContainText('A secret door opens.')
    await click(10, 2.5)
    await expect(gm.page.getByLabel('Secret note')).toHaveValue('A loose slab')
  })

  await test.step('a picture’s grid is guessed from its name, and can be fitted', async () => {
    await importFile(gm, 'glade_12x8.png', png(1000, 667))
    await expect(gm.page.getByLabel('Pixels a cell')).toHaveValue('83.33')
    await gm.page.getByLabel('Columns').fill('20')
    await press(gm, 'Enter')
    await expect(gm.page.getByLabel('Pixels a cell')).toHaveValue('50')
    // The picture fills what the fitter leaves of the view, and this is a tenth of its width.
    const { x, y, width, height } = (await mapOf(gm).boundingBox())!
    const side = 1.2 * Math.min(width / 13, height / 9)
    const from = { x: x + width / 2, y: y + height / 2 }
    await drag(gm, from, { x: from.x + side, y: from.y + side })
    await gm.page.mouse.up()
    await expect
      .poll(async () => Number(await gm.page.getByLabel('Pixels a cell').inputValue()))
      .toBeCloseTo(100, -1)
    await gm.button('It fits').click()
    await expect(gm.page.getByLabel('Pixels a cell')).toBeHidden()
  })
})
