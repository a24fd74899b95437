import { expect, test } from './support/gm'
import { accept, cursorTo, enter, enterDice, press, tabTo } from './support/keyboard'

test('the sample opens on its own page, and is played by keyboard alone', async ({ gm }) => {
  await gm.launch()
  const { keyboard } = gm.page
  const page = gm.page.getByRole('region', { name: 'Page', exact: true })
  await press(gm, gm.button('Run the sample adventure'))

  await expect(page).toContainText('An evening’s adventure')
  await expect(gm.button('Travel until something happens')).toBeInViewport()
  await keyboard.press('Alt+1')
  await expect(gm.button('Check', gm.side)).toBeVisible()
  await keyboard.press('c')
  await enterDice(gm, '9')
  await expect(gm.log).toContainText('Marl totals')

  await keyboard.press('e')
  await expect(gm.page.getByRole('banner')).toContainText('Sables 29')

  await keyboard.press('Control+2')
  await press(gm, gm.button('New hex map'))
  await expect(gm.button('Marl’s token')).toBeVisible()
  await keyboard.press('Control+2')
  await press(gm, gm.button('Add foes'))
  await expect(gm.resolver.getByRole('combobox', { name: 'Creature' })).toBeFocused()
  await enter(gm, 'goblin')
  await accept(gm)
  await expect(gm.button('Goblin’s token')).toBeVisible()
  await tabTo(gm, gm.page.getByRole('application', { name: /^Battlemap/ }))
  for (const name of ['Marl', 'Goblin']) {
    await cursorTo(gm, name)
    await keyboard.press('Enter')
  }
  await enterDice(gm, '12 6')
  await expect(gm.log).toContainText('Goblin falls')

  await keyboard.press('Control+z')
  await expect(gm.log).not.toContainText('Goblin falls')
  await keyboard.press('?')
  await expect(gm.page.getByRole('dialog', { name: 'Keys and commands' })).toContainText('march 7')
  await keyboard.press('Escape')

  await gm.restart()
  await expect(gm.tracker).toBeVisible()
  await expect(gm.button('The Lonely Road', gm.side)).toBeVisible()
})

test('a number explains itself and is edited in place, and the About box gives credit', async ({
  gm,
}) => {
  await gm.openSample('BIND')
  await expect(gm.card('Marl').locator('svg.icon path').first()).toHaveAttribute('d', /^M/)
  const hp = gm.button('HP 8/8, edit', gm.card('Marl'))
  await hp.focus()
  await expect(gm.page.getByRole('tooltip')).toContainText(/Strength\s*\+2/)
  await hp.press('Enter')
  await gm.page.keyboard.type('-5')
  await gm.page.keyboard.press('Enter')
  await expect(gm.card('Marl')).toContainText(/−2.*HP\s*3\/8/)
  await expect(gm.log).toContainText('Marl: HP set from 8 to 3.')
  await expect(gm.button('HP 3/8, edit', gm.card('Marl'))).toBeFocused()

  await gm.menu('about')
  await expect(gm.page.getByRole('dialog')).toContainText(
    /unofficial.*Malin Freeborn.*game-icons.*Alegreya/s,
  )
})
