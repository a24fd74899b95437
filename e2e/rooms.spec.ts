import { writeFileSync } from 'node:fs'
import {
  middleOfRoom,
  SALT_WORKS,
  SALT_WORKS_MAP,
  SALT_WORKS_SIZE,
} from '../src/main/campaign/rooms/testing'
import { expect, test } from './support/gm'

test('a chapter goes from the clipboard to a played, looted and logged dungeon', async ({ gm }) => {
  await gm.openSample('BIND')
  writeFileSync(gm.path('salt.json'), JSON.stringify(SALT_WORKS_MAP))
  await gm.willOpen(gm.path('salt.json'))
  await gm.menu('import')
  await gm.button('Choose files…').click()
  const map = gm.page.getByRole('application', { name: 'Battlemap: The Salt Works' })
  await expect(map).toBeVisible()
  await expect(gm.button('Marl’s token'), 'looking moves nobody').toBeHidden()
  const page = gm.page.getByRole('region', { name: 'Page', exact: true })
  const rooms = gm.page.getByRole('region', { name: 'Rooms' })

  await test.step('one paste, Enter, and a click in each room', async () => {
    // Not by the system's clipboard, which tests that run side by side would share.
    await map.evaluate((surface, text) => {
      const clipboardData = new DataTransfer()
      clipboardData.setData('text/plain', text)
      surface.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      )
    }, SALT_WORKS)
    await expect(gm.button('Make 12 rooms')).toBeFocused()
    await gm.page.keyboard.press('Enter')
    await expect(gm.page.getByText('Click in 1 Weighing hall')).toBeVisible()
    // The whole map is in view, with half a cell around it.
    const { columns, rows } = SALT_WORKS_SIZE
    const { x, y, width, height } = (await map.boundingBox())!
    const cell = Math.min(width / (columns + 1), height / (rows + 1))
    for (let key = 1; key <= 12; key++) {
      const at = middleOfRoom(key)
      await gm.page.mouse.click(
        x + width / 2 + (at.x - columns / 2) * cell,
        y + height / 2 + (at.y - rows / 2) * cell,
      )
    }
    await expect(gm.button('Undo Place 12 The first shaft')).toBeVisible()
  })

  await test.step('each room is one click from the last', async () => {
    await gm.button('Enter 1 Weighing hall').click()
    await expect(page).toContainText('one pan is still swinging')
    await gm.button('Enter: 2 Tally office').click()
    await gm.button('Enter: 3 Larder').click()
    await expect(gm.button('Goblin 2’s token')).toBeVisible()
    await expect(gm.tracker).toContainText('30 minutes inside')
    await expect(gm.log).toContainText('They meet Goblin 1 and Goblin 2.')
  })

  await test.step('it is fought over, and looted', async () => {
    await gm.button(/^Fight: /, page).click()
    await expect(gm.tracker).toContainText('Round 1')
    await expect(page, 'the room makes way for the actions').toBeHidden()
    for (const goblin of [1, 2]) {
      await gm.type(`goblin ${goblin} takes 30 damage`)
      await gm.apply()
    }
    await gm.button('End the fight').click()
    await gm.apply()
    await gm.button(/^Take: .*30 sp/, page).click()
    await gm.card('Marl').click()
    await gm.apply()
    await expect(gm.log).toContainText(/Marl picks up: .*30 sp/)
    await gm.page.keyboard.press('x')
    await expect(gm.log).toContainText('10 minutes pass.')
    await gm.button('The Salt Works', gm.tracker).click()
    await expect(rooms.getByTitle('looted')).toHaveText('3 ✓✓')
  })
})
