import { expect, test } from './support/gm'

test('from a new class to a whole fight and a level-up', async ({ gm }) => {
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
    await gm.button('Squire', gm.resolver).click()
    await gm.resolver.getByLabel('Name').fill('Osric')
    await gm.apply()
    await gm.button('Osric', gm.card('Osric')).click()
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
  })

  await test.step('declarations stay hidden until the reveal', async () => {
    await gm.type('npc Troll fhp 9 worth 1400')
    await gm.goTo('Battle')
    await gm.type('osric attacks troll')
    await gm.button('Monsters declare').click()
    await expect(panel(/^Declarations/)).toContainText(/Locked\s*Osric, Troll/)
    await expect(gm.page.getByRole('main')).not.toContainText('Attack')
    await gm.button('Reveal').click()
    await dice(2, 9)
    await expect(panel('Execution')).toContainText('11 · Troll: Attack Osric')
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
    await expect(panel(/^Declarations/)).toContainText('Discarded: Troll is dead')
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
})
