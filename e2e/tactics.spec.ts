import { violations } from './support/axe'
import { forecastSelected, makeParty, packUp } from './support/evening'
import { expect, test } from './support/gm'
import { edit } from './support/scenes'

test('an evening from an empty campaign: the budget, a Wait, a charged spell and an overrule', async ({
  gm,
}) => {
  await gm.newCampaign('Hex Tactics')
  await gm.goTo('Squad')
  for (const [template, name] of [
    ['Duelist', 'Tamsin'],
    ['Mage', 'Quill'],
  ]) {
    await gm.button('New from a template').click()
    await gm.resolver.getByLabel('Name').fill(name!)
    await gm.button(template!, gm.resolver).click()
    await gm.apply()
  }
  await gm.goTo('Bestiary')
  await gm.page.getByLabel('New creature’s name').fill('Thug')
  await gm.page.keyboard.press('Enter')
  await expect(gm.page.getByRole('region', { name: 'Thug, sheet' })).toBeVisible()
  await edit(gm, 'Brawling', 11)
  await forecastSelected(gm)
  expect(await violations(gm.page)).toEqual([])
  await gm.type('start session')
  await gm.apply()
  const turn = (name: string) => gm.page.getByRole('group', { name: `${name}’s turn` })
  const start = (name: string | RegExp) => gm.button(name, gm.side).click()
  const dice = async (...rolls: number[]) => {
    for (const roll of rolls) await gm.dice(roll)
    await gm.apply()
  }

  await test.step('Tamsin waits, and Quill drops below the thug', async () => {
    await gm.button('Run it').click()
    await dice(6, 6, 1)
    await start('Wait Quick')
    await gm.apply()
    await expect(turn('Tamsin')).toContainText('Attack when any foe comes within reach')
    expect(await violations(gm.page)).toEqual([])
    await gm.page.keyboard.press('n')
    await expect(turn('Quill')).toBeVisible()
    await start('Change place')
    await gm.apply()
    await expect(turn('Thug')).toBeVisible()
  })

  await test.step('the Wait interrupts the thug’s attack', async () => {
    await gm.type('thug attacks quill')
    await expect(gm.resolver).toContainText('Tamsin’s Wait fires')
    await dice(10, 14, 9, 9, 12, 6)
    await expect(gm.log).toContainText('Tamsin hits Thug with the sword: 9 HP lost.')
    await expect(gm.card('Quill')).toContainText('15/20')
  })

  await test.step('Quill charges Bind for a turn', async () => {
    await gm.page.keyboard.press('n')
    await expect(turn('Quill')).toBeVisible()
    await start('Cast')
    await gm.button('Bind', gm.resolver).click()
    await gm.apply()
    await expect(gm.card('Quill')).toContainText('casting')
    await expect(gm.side).toContainText('The Standard Action is spent: Concentrate.')
    await gm.page.keyboard.press('n')
  })

  await test.step('a second Quick Action trades the Standard, until it is undone', async () => {
    await expect(turn('Tamsin')).toBeVisible()
    for (const name of ['Quick Action', 'Quick Action Trade']) {
      await start(name)
      await gm.apply()
    }
    await expect(turn('Tamsin')).toContainText('traded')
    await gm.undo()
    await expect(turn('Tamsin')).not.toContainText('traded')
    await start('All-Out Attack')
    await gm.button('Strong', gm.resolver).click()
    await dice(11, 13, 8)
    await expect(gm.card('Tamsin')).toContainText('no defence')
  })

  await test.step('the spell goes off out of turn, by overrule, and the thug falls', async () => {
    await gm.button(/^Quill/, gm.tracker).click()
    await start('Cast')
    await expect(gm.resolver).toContainText('It is Tamsin’s turn.')
    await gm.button('Overrule').click()
    await gm.button('Overrule').nth(1).click()
    await dice(10, 12)
    await expect(gm.log).toContainText('Quill’s Bind hits Thug, who is restrained.')
    for (const name of ['Thug', 'Quill']) {
      await gm.type('next')
      await expect(turn(name)).toBeVisible()
    }
    await gm.type('quill attacks thug 4 12')
    await gm.apply()
    await expect(gm.log).toContainText('Thug is out of the fight.')
    await gm.button('End the fight').click()
    await gm.apply()
    await expect(gm.log).toContainText('The fight ends after 2 rounds. Down: Thug.')
  })

  await test.step('a night heals, recruits arrive, and the evening goes on paper', async () => {
    await gm.type('end day')
    await expect(gm.card('Quill')).toContainText('20/20')
    await gm.goTo('Squad')
    await makeParty(gm, 'New from a template', ['Vesna', 'Bram'])
    await expect(gm.card('Vesna')).toContainText('assault rifle')
    await gm.type('note The thug wore company boots.')
    const { log, sheet } = await packUp(gm, 'Bram')
    expect(log).toMatch(/Thug is out of the fight.*regains 5 HP.*company boots/s)
    expect(sheet).toMatch(/Bram.*Great axe/s)
  })
})

test('on the sample’s map: a Charge, a cone through friends, and a dragged Move', async ({
  gm,
}) => {
  await gm.openSample('Hex Tactics')
  await gm.goTo('Battle')
  const token = (name: string) => gm.button(`${name}’s token`)
  const across = async (name: string) => (await token(name).boundingBox())!.x

  await gm.button('Charge', gm.side).click()
  await expect(gm.resolver).toBeVisible()
  await token('Thug 1').click()
  for (const roll of [8, 12]) await gm.dice(roll)
  await gm.apply()
  await expect(gm.log).toContainText('Tamsin runs through Thug 1: 12 HP lost.')
  await expect.poll(async () => (await across('Tamsin')) > (await across('Thug 1'))).toBe(true)

  await gm.page.keyboard.press('n')
  await gm.button('Full-Auto cone', gm.side).click()
  await expect(gm.resolver).toContainText('click the map')
  await token('Thug 2').click()
  const cone = gm.resolver.getByRole('group', { name: 'In the cone' })
  const caught = cone.getByRole('button', { pressed: true })
  await expect(caught).toHaveText(['Bram', 'Thug 2', 'Tamsin', 'Trooper'])
  await expect(gm.resolver).toContainText('It catches their own side: Bram and Tamsin.')
  await gm.resolver.getByLabel(/^Shots/).fill('3')
  await expect(gm.resolver).toContainText('Damage')
  for (const roll of [11, 9, 14, 9, 14]) await gm.dice(roll)
  await expect(gm.resolver).toContainText('No shots are left for Tamsin.')
  await gm.apply()
  await expect(gm.card('Bram')).toContainText('23/30')
  await expect(gm.card('Vesna')).toContainText('27/30')

  await gm.page.keyboard.press('n')
  const turn = gm.page.getByRole('group', { name: 'Hound’s turn' })
  await expect(turn).toBeVisible()
  const { x, y, width } = (await token('Hound').boundingBox())!
  await gm.page.mouse.move(x + width / 2, y + width / 2)
  await gm.page.mouse.down()
  await gm.page.mouse.move(x + width * 2.5, y + width / 2, { steps: 4 })
  await gm.page.mouse.up()
  await expect(gm.log).toContainText('Hound moves 2 hexes.')
  await expect(turn).toContainText('6 hexes')
})
