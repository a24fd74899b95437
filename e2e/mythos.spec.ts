import { violations } from './support/axe'
import { expect, test } from './support/gm'
import { recruit } from './support/scenes'

test('a night of Contests, a failed Stability check and a breakdown', async ({ gm }) => {
  await gm.openSample('Realms of Mythos and Madness')
  await gm.goTo('Scene')
  const { resolver } = gm
  const choose = (group: string, option: string) =>
    gm.button(option, resolver.getByRole('group', { name: group, exact: true })).click()
  const odds = resolver.getByRole('list', { name: 'Chances' })

  await test.step('the CR and the odds move with the Stakes and the modifiers', async () => {
    await gm.card('Ada Quill').click()
    await gm.button('Contest', gm.side).click()
    await choose('Against', 'Cultist 1')
    await choose('One positive', 'Persuasion +3')
    await expect(odds).toContainText('Success 64%')

    await resolver.getByLabel('On a win').fill('He gives up the key')
    await resolver.getByLabel('On a loss').fill('He rings the bell')
    await choose('Gain', 'Decisive')
    await expect(resolver).toContainText('against CR 16')
    await choose('Risk', 'Serious')
    await expect(odds).toContainText('Success 45%')

    // Her candle halves the darkness.
    await gm.button('Darkness −4', resolver).click()
    await expect(gm.button('Darkness −2', resolver)).toHaveAttribute('aria-pressed', 'true')
    await expect(odds).toContainText('Success 28%')
  })

  await test.step('the agreed Stakes wait on the table, and Sanity saves a near miss', async () => {
    await gm.button('Show the players before rolling', resolver).click()
    await gm.apply()
    await gm.button('Roll for these Stakes').click()
    await gm.dice('6+7')
    await expect(resolver).toContainText('1 more Sanity would make this a success.')
    await resolver.getByLabel('Sanity spent').fill('1')
    await gm.apply()
    await expect(gm.log).toContainText(
      '15 against CR 14, a success of degree 1. Outcome: He gives up the key. Averted: He rings the bell.',
    )
    await expect(gm.card('Ada Quill')).toContainText(/Sanity\s*3/)
  })

  await test.step('the whole group meets the ghoul, and Ada runs', async () => {
    await gm.button('Group Stability check', gm.side).click()
    await choose('At the sight of', 'Ghoul (2)')
    await choose('Passes unrolled, for 1 Sanity', 'Rufus Orne')
    await expect(resolver.getByLabel(/dice showed$/)).toHaveCount(3)
    await gm.dice('7 12 15')
    expect(await violations(gm.page)).toEqual([])
    await gm.apply()
    await expect(gm.log).toContainText(
      'Ada Quill gives in to the impulse to flee. Stability check: 7 against CR 10, a failure of degree 2.',
    )
    await expect(gm.card('Ada Quill')).toContainText(/Madness\s*12\/20.*Instability\s*−2/)

    await gm.undo()
    await expect(gm.card('Ada Quill')).toContainText(/Madness\s*8\/20/)
  })

  await test.step('a lost exchange wounds whoever rolled', async () => {
    await gm.type('walter attacks ghoul')
    await gm.dice('7 3')
    await gm.apply()
    await expect(gm.card('Walter Fenn')).toContainText(/unconscious.*Damage\s*8\/20/)
    await expect(gm.tracker).toContainText('Exchange 1')
  })

  await test.step('a Contest between Investigators is put on the player display', async () => {
    await gm.card('Ada Quill').click()
    await gm.button('Contest', gm.side).click()
    await choose('Against', 'Nora Sayre')
    await resolver.getByLabel('On a win').fill('She keeps the book')
    await gm.button('Show the players before rolling', resolver).click()
    await gm.apply()
    const opening = gm.app.waitForEvent('window')
    await gm.button(/^Players’ display/).click()
    await gm.button('Open the player display').click()
    const players = await opening
    await expect(players.locator('body')).toContainText(
      /Nora Sayre wins\s*\d+%.*She keeps the book/s,
    )
    await gm.button(/^Players’ display/).click()
  })

  await test.step('a breakdown, and Sanity spent as the game night ends', async () => {
    await gm.type('start session')
    await gm.apply()
    await gm.type('ada +12 madness')
    await gm.button('Breakdown', gm.side).click()
    await gm.apply()
    await expect(gm.card('Ada Quill')).toContainText(/Madness\s*15\/20.*Sanity\s*4/)
    await gm.type('end session')
    await gm.apply()
    await expect(gm.card('Ada Quill')).toContainText(/Madness\s*13\/20.*Sanity\s*0/)
  })

  await test.step('eight cards fit on a laptop', async () => {
    for (const name of ['Ann', 'Bo', 'Cy', 'Dot']) await recruit(gm, name)
    for (const name of ['Ada Quill', 'Dot'])
      await expect(gm.card(name)).toBeInViewport({ ratio: 1 })
    expect(await violations(gm.page)).toEqual([])
  })
})
