import { expect, test } from './support/gm'

test('someone is met, promised something and remembered, and an adventure arrives', async ({
  gm,
}) => {
  gm.cli('new', 'theirs.bothy', '--ruleset', 'bind', '--sample')
  gm.cli('export', 'theirs.bothy', 'adventure', '--only', 'Inside the Gullet', '-o', 'gullet.zip')
  await gm.newCampaign('BIND')
  const page = gm.page.getByRole('region', { name: 'Page', exact: true })
  const dialog = gm.page.getByRole('dialog')

  await test.step('one line makes a person, whose page keeps what follows', async () => {
    await gm.goTo('Road')
    await gm.type('person Dunstan Sloe, ferryman')
    await gm.type('promise bring Dunstan a rope in 2 days')
    await expect(page).toContainText('Promise: Bring Dunstan a rope.')
  })

  await test.step('its clock shows, and stops downtime', async () => {
    await expect(gm.button('Bring Dunstan a rope: 2 days')).toBeVisible()
    await gm.type('downtime 1 week')
    await expect(gm.button('Bring Dunstan a rope: now')).toBeVisible()
    await gm.button('Close it', gm.log).click()
    await gm.apply()
    await expect(page).toContainText('Settled: Bring Dunstan a rope.')
  })

  await test.step('an adventure is merged, with its clash shown, and undone', async () => {
    await gm.willOpen(gm.path('gullet.zip'))
    await gm.menu('import')
    await gm.button('Choose files…').click()
    await expect(dialog).toContainText('As “Dunstan Sloe (Inside the Gullet)”')
    await gm.button(/^Import/, dialog).click()
    await gm.goTo('Journal')
    await gm.button('People').click()
    await expect(gm.button(/^Dunstan Sloe/)).toHaveCount(2)
    await gm.undo()
    await expect(gm.button(/^Dunstan Sloe/)).toHaveCount(1)
  })

  await test.step('and their own is saved', async () => {
    await gm.button('New person').click()
    await gm.willSaveAs('mine.zip')
    await gm.menu('export-data')
    await gm.button('Save the adventure…').click()
    await expect(gm.page.getByText(/^Saved mine.zip. Left out, since play made/)).toBeVisible()
  })
})
