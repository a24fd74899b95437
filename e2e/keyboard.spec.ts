import { expect, test } from './support/gm'
import { accept, command, cursorTo, enter, enterDice, press, tabTo } from './support/keyboard'

test('an evening is played from an empty campaign by keyboard alone', async ({ gm }) => {
  await gm.launch()
  const { keyboard } = gm.page
  const map = gm.page.getByRole('application', { name: /^Battlemap/ })

  await test.step('a campaign, a troupe and a session', async () => {
    await press(gm, gm.button('New campaign'), 2)
    await expect(gm.page.getByRole('textbox', { name: 'Name' })).toBeFocused()
    await enter(gm, 'No mouse')
    await expect(gm.bar).toBeVisible()
    await keyboard.press('Control+3')
    await tabTo(gm, gm.page.getByRole('textbox', { name: 'New character’s name' }), 1)
    for (const name of ['Marl', 'Pib']) {
      await enter(gm, name)
      await expect(gm.card(name)).toBeVisible()
    }
    for (const line of ['marl rations 2', 'pib rations 2', 'start session']) await command(gm, line)
    await accept(gm)
  })

  await test.step('a march, a night and a check', async () => {
    await keyboard.press('Control+1')
    await keyboard.press('i')
    await accept(gm, '7')
    await expect(gm.log).toContainText('7 miles')
    await keyboard.press('e')
    await expect(gm.page.getByRole('banner')).toContainText('Yonders 2')
    await keyboard.press('Alt+2')
    await expect(gm.button('Check', gm.side)).toBeVisible()
    await keyboard.press('c')
    await enterDice(gm, '9')
    await expect(gm.log).toContainText('Pib totals')
  })

  await test.step('a map, two goblins and a move', async () => {
    await keyboard.press('Control+2')
    await press(gm, gm.button('New hex map'))
    await expect(map).toBeVisible()
    await keyboard.press('Control+2')
    await press(gm, gm.button('Add foes'), 1)
    await expect(gm.resolver.getByRole('combobox', { name: 'Creature' })).toBeFocused()
    await enter(gm, 'goblin')
    await accept(gm, '2')
    await press(gm, gm.button('Start a fight'), 2)
    await expect(gm.tracker).toContainText('Round 1')
    await tabTo(gm, map, 4)
    await cursorTo(gm, 'Marl')
    for (const key of ['Space', 'ArrowLeft', 'Space']) await keyboard.press(key)
    await expect(gm.log).toContainText('Marl moves 1 step')
  })

  await test.step('an attack on the map is undone and redone', async () => {
    for (const name of ['Pib', 'Goblin 1']) {
      await cursorTo(gm, name)
      await keyboard.press('Enter')
    }
    await enterDice(gm, '12 6')
    await expect(gm.log).toContainText('Goblin 1 falls')
    await expect(map).toBeFocused()
    await keyboard.press('Control+z')
    await expect(gm.log).not.toContainText('Goblin 1 falls')
    await keyboard.press('Control+Shift+z')
    await expect(gm.log).toContainText('Goblin 1 falls')
    await keyboard.press('n')
    await expect(gm.tracker).toContainText('Round 2')
  })

  await test.step('a note, and back to the map', async () => {
    await keyboard.press('Control+k')
    await keyboard.type('The other one fled north')
    await keyboard.press('Shift+Enter')
    await expect(gm.log).toContainText(/GM only\s*The other one fled north/)
    await keyboard.press('Escape')
    await expect(map).toBeFocused()
  })

  await test.step('F6 goes round the screen', async () => {
    const tab = gm.button('Battle', gm.page.getByRole('navigation', { name: 'Workspaces' }))
    const stops = [gm.bar, gm.side.locator(':focus'), tab, gm.button('Marl', gm.card('Marl')), map]
    for (const stop of stops) {
      await keyboard.press('F6')
      await expect(stop).toBeFocused()
    }
  })

  await test.step('the fight and the session end, with XP', async () => {
    await command(gm, 'end fight')
    await accept(gm)
    await command(gm, 'end session')
    await accept(gm, '3')
    await expect(gm.log).toContainText(/3 for Marl and 3 for Pib.*Session 1 ends/s)
  })
})
