import { readFileSync } from 'node:fs'
import { violations } from './support/axe'
import { expect, test } from './support/gm'
import { pdfText } from './support/pdf'
import { savePdf } from './support/printing'
import { exportLog, recruit } from './support/scenes'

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
  })
})

test('an evening from an empty campaign', async ({ gm }) => {
  await gm.newCampaign('Realms of Mythos and Madness')
  const { page, resolver } = gm
  const ada = gm.card('Ada Quill')

  await test.step('two Investigators, an encounter and a map', async () => {
    await gm.button('New Investigator').click()
    await resolver.getByLabel('Name').fill('Ada Quill')
    await expect(resolver).toContainText('Observation +5, Firearms +4')
    await gm.apply()
    await recruit(gm, '山田太郎', { Madness: 6 })
    await gm.goTo('Bestiary')
    await gm.button('Encounters').click()
    await gm.button('New encounter').click()
    await page.getByRole('combobox', { name: 'Add a creature' }).fill('ghoul')
    await page.keyboard.press('Enter')
    await gm.type('start session The cellar')
    await gm.apply()
    await gm.button('Run it').click()
    await gm.button('New square map').click()
    await expect(gm.button('Ghoul’s token')).toBeVisible()
  })

  await test.step('a Challenge without the Skill, and the sight of the ghoul', async () => {
    await gm.type('ada occult hard 17')
    await gm.apply()
    await expect(gm.log).toContainText('17 against CR 16, a success of degree 1.')
    await gm.type('stability')
    await gm.dice('9 7')
    expect(await violations(page)).toEqual([])
    await gm.apply()
    await expect(gm.log).toContainText('7 against CR 8, a failure of degree 1. Instability −2.')
    await expect(gm.card('山田太郎')).toContainText(/Madness\s*9\/20/)
  })

  await test.step('the fight runs into a second exchange, and is won', async () => {
    for (const line of [
      'ada attacks ghoul 11',
      '山田太郎 attacks ghoul 18',
      'ada attacks ghoul 20',
    ]) {
      await gm.type(line)
      await gm.apply()
    }
    await expect(gm.log).toContainText('Ada Quill takes 4 Damage and a deep wound (−2).')
    await expect(gm.log).toContainText('Ghoul takes 16 Damage, and is out.')
    await expect(gm.tracker).toContainText('Exchange 2')
    await gm.type('end fight')
    await gm.button(/^A real victory/, resolver).click()
    await gm.apply()
    await expect(ada).toContainText(/Madness\s*0\/20/)
  })

  await test.step('a journey, and a week of care that is undone and taken again', async () => {
    await gm.type('march 10')
    await gm.type('downtime 1 week')
    await expect(ada).toContainText(/Damage\s*2\/20.*Instability\s*0/)
    await gm.undo()
    await expect(ada).toContainText(/Damage\s*4\/20/)
    await gm.button(/^Redo ./).click()
  })

  await test.step('the session ends, with its log and a sheet on paper', async () => {
    await gm.type('note The ghoul wore a ring')
    await gm.type('end session')
    await gm.apply()
    await expect(ada).toContainText(/Damage\s*0\/20/)
    const log = readFileSync(await exportLog(gm, 'Markdown', 'log.md'), 'utf8')
    expect(log).toMatch(/The cellar.*Ghoul \(1 felled\).*山田太郎.*wore a ring/s)

    await gm.theme('Light')
    await ada.click()
    await gm.goTo('Investigators')
    await expect(page.getByRole('main').getByLabel('Name', { exact: true })).toHaveValue(
      'Ada Quill',
    )
    expect(await violations(page)).toEqual([])
    await gm.button('Print the sheet…').click()
    expect(pdfText(await savePdf(gm, 'ada.pdf'))).toMatch(/Ada Quill.*Firearms \+4/s)
  })
})
