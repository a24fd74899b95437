import { expect, test } from './support/gm'
import { edit, recruit } from './support/scenes'

test('the chapter’s scenes: a barred door, a chase and an overloaded guard', async ({ gm }) => {
  await gm.newCampaign('BIND')
  await recruit(gm, 'Wat', { Strength: 2, Crafts: 1 })
  await recruit(gm, 'Orla', { Strength: 2, Crafts: 2, Athletics: 2 })

  await test.step('listening fails, until the darker die turns to six', async () => {
    await gm.type('wat wits empathy 9')
    await gm.dice('2+4')
    await gm.apply()
    await expect(gm.log).toContainText('Wat totals 6 against TN 9: the danger')
    await gm.button('Take time').click()
    await gm.apply()
    await expect(gm.log).toContainText('Wat totals 10 against TN 9: the prize')
  })

  await test.step('the door holds against each kick, and gives to both', async () => {
    await gm.type('wat strength crafts 12')
    await expect(gm.resolver.getByRole('list', { name: 'Chances' })).toContainText('Prize 17%')
    await gm.dice(7)
    await gm.apply()
    await gm.button(/^Orla tries/).click()
    await expect(gm.resolver).toContainText('the dice stay 7')
    await gm.apply()
    await expect(gm.log).toContainText('Orla totals 11 against TN 12: the danger')
    await gm.button('Band together').click()
    await expect(gm.log).toContainText('Orla and Wat total 13 against TN 12: the prize, Margin 1.')
  })

  await test.step('on one roll Orla gets away, and Wat is still chased', async () => {
    await gm.button('Chase', gm.side).click()
    await gm.resolver.getByLabel('Through').fill('The road')
    await gm.resolver.getByLabel('TN', { exact: true }).fill('6')
    await expect(gm.resolver).toContainText('against TN 6')
    await gm.dice(7)
    await gm.apply()
    await expect(gm.log).toContainText('Wat totals 7 and runs on')
    await expect(gm.log).toContainText('Orla totals 9 and escapes')
    await expect(gm.log).toContainText('Orla takes 1 EP for the run')
    await gm.button('Run on').click()
    await gm.dice(9)
    await gm.apply()
    await expect(gm.card('Wat')).toContainText(/EP\s*2/)
    await expect(gm.button('Run on')).toBeHidden()
  })

  await test.step('a ration tips the guard over, and a wound doubles it', async () => {
    const guard = gm.card('Sindë')
    await recruit(gm, 'Sindë', {
      Strength: -1,
      Armour: 'chainmail',
      Weapon: 'shortsword',
      Copper: 52,
    })
    await expect(gm.statBlock('Sindë')).toContainText(/Load\s*4\/5/)
    await expect(guard).not.toContainText('−1')
    await edit(gm, 'Rations', 1)
    await expect(guard).toContainText('−1')
    await edit(gm, 'Rations', 0)
    await gm.type('sinde -3 hp')
    await expect(guard).toContainText('−2')
  })

  await test.step('dragging her mail to Wat shows both penalties first', async () => {
    await gm.page.getByRole('listitem').getByText('Chainmail', { exact: true }).hover()
    await gm.page.mouse.down()
    const { x, y } = (await gm.card('Wat').boundingBox())!
    // The first move only enters the card. The second drags over it.
    await gm.page.mouse.move(x + 150, y + 15, { steps: 5 })
    await gm.page.mouse.move(x + 152, y + 15, { steps: 2 })
    await expect(gm.card('Wat').getByRole('status')).toHaveText([
      'Sindë: load 4 → 2, penalty −2 → −1',
      'Wat: load 2 → 4',
    ])
    await gm.page.mouse.up()
    await expect(gm.card('Sindë')).toContainText('−1')
    await gm.undo()
    await expect(gm.card('Sindë')).toContainText('−2')
  })
})

test('a fight: the one-roll attack, a spell, a death save and the spoils', async ({ gm }) => {
  await gm.openSample('BIND')
  await gm.type('2 goblins')
  await gm.goTo('Battle')
  await gm.button(/^Maps/).click()
  await gm.button('No map').click()
  const foe = (name: string) =>
    gm.page.getByRole('main').getByRole('button', { name: new RegExp(`^${name}\\s*HP`) })

  await test.step('a plain attack is two clicks, the dice and Enter', async () => {
    await gm.card('Marl').click()
    await foe('Goblin 1').click()
    await expect(gm.resolver.getByLabel('Attack: dice showed')).toBeFocused()
    await gm.page.keyboard.type('9 3')
    await gm.page.keyboard.press('Enter')
    await expect(gm.log).toContainText('Marl hits Goblin 1: 6 Damage. Goblin 1 falls.')
    await expect(gm.tracker).toContainText(/Marl\s*3/)
  })

  await test.step('an improvised foe joins, and a spell strips his AP', async () => {
    await gm.type('npc Ferryman att 9 hp 7')
    await gm.type('ysolt casts wind chill on ferryman')
    await gm.dice(8)
    await gm.apply()
    await expect(gm.log).toContainText('Ferryman loses 3 AP and is pushed 3 steps.')
    await expect(gm.card('Ysolt')).toContainText(/MP\s*5/)
    await expect(gm.tracker).toContainText(/Ferryman\s*0/)
  })

  await test.step('the foes’ attack is queued, and Ysolt rolls to meet it', async () => {
    await gm.type('ysolt fp 0')
    await gm.type('ysolt hp 3')
    await gm.button('Foes attack').click()
    await gm
      .button('Ysolt', gm.resolver.getByRole('group', { name: 'Goblin 2', exact: true }))
      .click()
    await expect(gm.resolver).toContainText('Goblin 2 goes for Ysolt.')
    await gm.apply()
    await gm.button('Resolve').click()
    await expect(gm.resolver).toContainText('Ysolt rolls')
    await gm.dice('4 6')
    await gm.apply()
    await expect(gm.log).toContainText('6 HP lost. Ysolt falls, dying at −3 HP.')
  })

  await test.step('Marl saves her at TN 10', async () => {
    await gm.button(/^Save\s*TN 10/).click()
    await gm.button('Marl', gm.resolver).click()
    await expect(gm.resolver).toContainText('Marl rolls')
    await gm.dice(11)
    await gm.apply()
    await expect(gm.card('Ysolt')).toContainText('unconscious')
    await expect(gm.card('Ysolt')).toContainText(/HP\s*1\/6/)
  })

  await test.step('the end of the fight brings EP and loot', async () => {
    await gm.button('End the fight').click()
    await gm.apply()
    await expect(gm.card('Marl')).toContainText(/EP\s*1/)
    await gm.button('Take').click()
    await expect(gm.resolver).toContainText('Taken by')
    await gm.button('Hask', gm.card('Hask')).click()
    await expect(gm.resolver).toContainText('Hask: load 8 → 10, penalty 0 → −1')
    await gm.apply()
    await expect(gm.log).toContainText('Hask picks up: javelin. Hask is now at −1.')
  })
})

test('on the map: too far to strike, closing in, and a carcass harvested', async ({ gm }) => {
  await gm.openSample('BIND')
  await gm.goTo('Battle')
  await gm.type('1 boar')
  await gm.type('fight')

  await test.step('a foe out of reach can be run at instead', async () => {
    await gm.type('pib -2 ap')
    await gm.type('pib attacks boar')
    await expect(gm.resolver).toContainText('out of reach')
    await gm.button(/^Run nearer/, gm.resolver).click()
    await gm.apply()
    await expect(gm.log).toContainText(/Pib moves \d steps for 1 AP/)
  })

  await test.step('Marl closes in and fells it', async () => {
    await gm.button('Marl’s token').click()
    await gm.button('Boar’s token').click()
    await expect(gm.button(/^Close in first/)).toHaveAttribute('aria-pressed', 'true')
    await gm.dice('9 6')
    await gm.apply()
    await expect(gm.log).toContainText('Boar falls.')
  })

  await test.step('it is butchered before the field is cleared, and Marl sells his spare food', async () => {
    await gm.button('End the fight').click()
    await gm.button('Boar', gm.resolver.getByRole('group', { name: 'Harvest' })).click()
    await gm.dice(12)
    await gm.apply()
    await expect(gm.log).toContainText('Boar yields 7 rations')
    await gm.type('marl sells 2 rations')
    await gm.apply()
    await expect(gm.log).toContainText('Marl gets 4 cp for: 2 rations.')
  })
})

test('a prepared encounter is one click, and a stray click does not lose a spell', async ({
  gm,
}) => {
  await gm.openSample('BIND')
  await gm.goTo('Battle')
  await gm.button('Run Wolves at dusk', gm.tracker).click()
  await gm.button(/^Ysolt/, gm.tracker).click()
  await gm.button(/^Cast/, gm.side).click()
  const spell = gm.resolver.getByRole('combobox', { name: 'Spell' })
  await expect(spell).toBeFocused()

  await gm.button(/^Wolf 1/, gm.tracker).click()
  await expect(gm.statBlock('Wolf 1')).toBeVisible()
  // Wind Blast is the closer match, but is beyond her.
  await spell.fill('wind')
  await spell.press('Enter')
  await expect(gm.resolver).toContainText('Ysolt casts Wind Chill')
})

test('a region is rolled onto the Road, and a mission into a thread', async ({ gm }) => {
  await gm.newCampaign('BIND')
  await recruit(gm, 'Wat', {})
  await gm.goTo('Road')
  await gm.button('Make a region').click()
  await gm.dice('4 6 3 3 4 4 4 4 4 5')
  await gm.apply()
  await expect(gm.button('Overlands: Region')).toBeVisible()
  await expect(gm.log).toContainText('10: Lich’s Barrow (lich)')

  await gm.type('mission')
  await gm.dice('3 2 1')
  await gm.apply()
  await gm.button(/end mission/).click()
  await gm.apply()
  await expect(gm.log).toContainText('Pay: 3 sp for Wat.')
})
