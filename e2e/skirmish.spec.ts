import { violations } from './support/axe'
import { forecastSelected, makeParty, packUp } from './support/evening'
import { expect, test } from './support/gm'
import { edit } from './support/scenes'

test('an evening from an empty campaign: a new class, a fight, a level and a night’s rest', async ({
  gm,
}) => {
  await gm.newCampaign('Skirmish')
  const panel = (name: string | RegExp) => gm.page.getByRole('group', { name })
  const dice = async (...rolls: number[]) => {
    for (const roll of rolls) await gm.dice(roll)
    await gm.apply()
  }

  await test.step('a class is made in the workshop', async () => {
    await gm.goTo('Rules')
    await gm.button('Workshop').click()
    await gm.button('New class').click()
    await gm.resolver.getByLabel('Name').fill('Squire')
    await gm.resolver.getByLabel('Mana').fill('0')
    await expect(gm.resolver).toContainText('X is 2.6, so level 2 comes at 1300 XP.')
    await gm.apply()
  })

  await test.step('a character learns along the graph, and wears it', async () => {
    await gm.goTo('Party')
    await gm.button('New adventurer').click()
    await gm.resolver.getByLabel('Name').fill('Osric')
    await gm.button('Squire', gm.resolver).click()
    await gm.button('Spend the points on the usual gear').click()
    await gm.apply()
    await gm.button(/^Shortsword/, panel('Learning: weapons')).click()
    await expect(gm.resolver).toContainText('Shortsword needs dagger first.')
    await gm.page.keyboard.press('Escape')
    for (const [name, shown] of [
      ['Dagger', 'dagger'],
      ['Shortsword', 'shortsword'],
    ]) {
      await gm.button(new RegExp(`^${name}`), panel('Learning: weapons')).click()
      await expect(panel('Worn')).toContainText(shown!)
    }
    expect(await violations(gm.page)).toEqual([])
  })

  await test.step('a troll is made, forecast and run', async () => {
    await gm.goTo('Bestiary')
    await gm.page.getByLabel('New creature’s name').fill('Troll')
    await gm.page.keyboard.press('Enter')
    await expect(gm.page.getByRole('region', { name: 'Troll, sheet' })).toBeVisible()
    await edit(gm, 'Full HP', 9)
    await edit(gm, 'XP value', 1400)
    await forecastSelected(gm)
    await gm.type('start session')
    await gm.apply()
    await gm.button('Run it').click()
    await expect(gm.tracker).toContainText('Round 1')
  })

  await test.step('declarations stay hidden until the reveal', async () => {
    await gm.type('osric attacks troll')
    await gm.button('Monsters declare').click()
    await expect(panel(/^Declarations/)).toContainText(/Locked\s*Osric and Troll/)
    await expect(gm.page.getByRole('main')).not.toContainText('Attack')
    await gm.button('Reveal').click()
    await dice(2, 9)
    await expect(panel('Execution')).toContainText('11 · Troll: Attack Osric')
    expect(await violations(gm.page)).toEqual([])
  })

  await test.step('the round is stepped through', async () => {
    await gm.button('Next action').click()
    await dice(20, 2)
    await expect(gm.card('Osric')).toContainText('12/14')
    await gm.button('Next action').click()
    await dice(30, 5)
    await expect(gm.tracker).toContainText('Round 2')
  })

  await test.step('the next is run all at once, and the slower attack is discarded', async () => {
    await gm.page.keyboard.press('a')
    await gm.apply()
    await gm.button('Run the round').click()
    await dice(9, 1, 12, 6)
    await expect(panel('Execution')).toContainText('Discarded: Troll is dead')
    await gm.button('End the fight').click()
    await gm.apply()
  })

  await test.step('the XP brings a level, which can be undone', async () => {
    await expect(gm.card('Osric')).toContainText('level up')
    await gm.button('Osric', gm.card('Osric')).click()
    await gm.button('Level up', gm.side).click()
    await dice(5)
    await expect(gm.card('Osric')).toContainText('Human Squire 2')
    await expect(gm.card('Osric')).toContainText('17/19')
    await gm.undo()
    await expect(gm.card('Osric')).toContainText('Human Squire 1')
  })

  await test.step('a night heals, an armed friend arrives, and the evening goes on paper', async () => {
    await gm.type('end day')
    await expect(gm.card('Osric')).toContainText('14/14')
    await gm.goTo('Party')
    await makeParty(gm, 'New adventurer', ['Maud'])
    await gm.type('note The troll had a sister.')
    const { log, sheet } = await packUp(gm, 'Maud')
    expect(log).toMatch(/Troll dies.*regains 2 HP.*The troll had a sister/s)
    expect(sheet).toMatch(/Maud.*Longsword/s)
  })
})

test('on the sample’s map, a drag only declares, and the Move comes in its time', async ({
  gm,
}) => {
  await gm.openSample('Skirmish')
  await gm.goTo('Battle')
  const place = async () => (await gm.button('Osric’s token').boundingBox())!
  const { x, y, width } = await place()
  await gm.page.mouse.move(x + width / 2, y + width / 2)
  await gm.page.mouse.down()
  await gm.page.mouse.move(x + width / 2, y - width * 2.5, { steps: 4 })
  await gm.page.mouse.up()
  await expect(gm.log).toContainText('Osric has declared.')
  await expect.poll(async () => (await place()).y).toBe(y)

  for (const name of ['elowen', 'gudrun', 'jory']) await gm.type(`${name} passes`)
  await gm.button('Reveal').click()
  for (const roll of [10, 1, 1, 1, 1, 1, 6, 1]) await gm.dice(roll)
  await gm.apply()
  await gm.button('Next action').click()
  await expect.poll(async () => (await place()).y).toBeLessThan(y - 2 * width)
  await gm.button('Next action').click()
  await expect(gm.log).toContainText('is discarded: Osric is 3 m away, and the reach is 2 m.')
})
