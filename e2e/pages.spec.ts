import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from './support/gm'

const LARDER = `> Hams hang in the dark. %%MARKER%%

Creeping in is Dexterity + Stealth, TN 9, past 2 [[Goblin|goblins]]. Then [[Cellar#Well]].

- [ ] Find the key, and \`do: log The key turns\`

| d4 | Sound |
| - | - |
| 1-3 | Rats |
| 4 | Snoring |`

test('a vault is played beside the map, written in, and given back', async ({ gm }) => {
  mkdirSync(gm.path('Vault'))
  writeFileSync(gm.path('Vault/Larder.md'), LARDER)
  writeFileSync(gm.path('Vault/Cellar.md'), `${'Damp and dark.\n\n'.repeat(400)}## Well\nDeep.`)
  gm.cli('new', 'road.bothy', '--ruleset', 'bind', '--sample')
  gm.cli('import', 'road.bothy', 'Vault')
  await gm.launch(gm.path('road.bothy'))
  await gm.putFirstPageAway()
  const page = gm.page.getByRole('region', { name: 'Page', exact: true })
  const { keyboard } = gm.page
  await gm.type('larder')

  await test.step('a check is for whoever is selected, and the page stays in view', async () => {
    await gm.card('Pib').getByText('Pib').click()
    await gm.button('Dexterity + Stealth, TN 9').press('Enter')
    await gm.dice(8)
    await expect(page.getByText('Creeping in')).toBeInViewport()
    await gm.apply()
    await expect(gm.log).toContainText('Pib totals 11 against TN 9')
  })

  await test.step('boxed text goes to the players without its secret', async () => {
    const opened = gm.app.waitForEvent('window')
    await gm.button('Show', page).click()
    await expect((await opened).getByText('Hams')).toHaveText('Hams hang in the dark.')
    await gm.button('Log it').click()
    await expect(gm.log).toContainText('Hams hang in the dark.')
    await expect(gm.log).not.toContainText('MARKER')
  })

  await test.step('creatures, a command, a box and a table are pressed, and undone', async () => {
    await gm.button('2 goblins').hover()
    await expect(gm.statBlock('Goblin')).toBeVisible()
    await gm.button('2 goblins').click()
    await expect(gm.log).toContainText('Goblin 1 and Goblin 2')
    await gm.button(/log The key turns/, page).click()
    await expect(gm.log).toContainText('The key turns')
    await page.getByRole('checkbox').check()
    await gm.button('d4').click()
    await gm.dice(4)
    await gm.apply()
    await expect(page.locator('[aria-current]')).toHaveText(['4', 'Snoring'])
    await gm.undo()
    await expect(page.locator('[aria-current]')).toHaveCount(0)
  })

  await test.step('a link goes to its heading, and Back returns', async () => {
    await page.getByRole('link', { name: 'Cellar › Well' }).click()
    await expect(page.getByText('Deep.')).toBeInViewport()
    await gm.button('Back', page).click()
    await gm.button('Pin the page').click()
    await gm.goTo('Rules')
    await expect(page.getByRole('checkbox')).toBeChecked()
  })

  await test.step('a link is completed, and a crash loses no typing', async () => {
    await gm.button('Edit', page).click()
    await expect(page.getByRole('textbox', { name: 'Text' })).toBeFocused()
    await keyboard.insertText('Ask [[wenn')
    await keyboard.type('a')
    await page.getByRole('option', { name: /^Wenna the keeper/ }).click()
    await keyboard.type(' first.\n')
    // Well short of the pause at which it would be stored.
    await gm.page.waitForTimeout(300)
    await gm.kill()
    await gm.launch(gm.path('road.bothy'))
    await expect(gm.page.getByText('Recovered what you were typing in “Larder”.')).toBeVisible()
  })

  gm.cli('export', 'road.bothy', 'notes', '--format', 'md', '-o', 'Vault')
  expect(readFileSync(gm.path('Vault/Larder.md'), 'utf8')).toBe(
    `Ask [[Wenna the keeper]] first.\n${LARDER.replace('[ ]', '[x]')}\n`,
  )
})
