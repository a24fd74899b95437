import { violations } from './support/axe'
import { expect, test } from './support/gm'

test('a gunfight, a brawl and a month of healing', async ({ gm }) => {
  await gm.openSample('Boot Hill')
  await gm.goTo('Showdown')
  const { resolver } = gm
  const choose = (group: string, option: string) =>
    gm.button(option, resolver.getByRole('group', { name: group, exact: true })).click()
  const jed = gm.card('Jed Calloway')

  await test.step('a shot’s three rolls go on one line', async () => {
    await jed.click()
    await gm.button(/^Shoot\b/, gm.side).click()
    await choose('Target', 'Outlaw 1')
    await expect(resolver.getByRole('list', { name: 'Chances' })).toContainText('Hit 68%')
    await gm.dice('23 86 41')
    expect(await violations(gm.page)).toEqual([])
    await gm.page.keyboard.press('Enter')
    await expect(gm.log).toContainText('Outlaw 1 takes a mortal head wound. Outlaw 1 is dying.')
    await expect(jed).toContainText('5/6')
  })

  await test.step('00 and 0 are 100, and a wound slows the first shot', async () => {
    await gm.type('outlaw 2 shoots jed')
    await gm.dice('12 10 00+0')
    await gm.apply()
    await expect(gm.log).toContainText('takes a serious left leg wound. Strength 14 to 7.')
    await expect(jed).toContainText(/First shot\s*1\s*Hit\s*38%/)
  })

  await test.step('a head lock is kept, and ends in a Throw', async () => {
    await gm.type('isom grapples brawler')
    await gm.dice(18)
    await gm.apply()
    await expect(gm.log).toContainText('Isom Freeman’s head lock does 6 damage to Brawler.')
    await gm.card('Isom Freeman').click()
    await gm.button('Keep the hold', gm.side).click()
    await expect(gm.log).toContainText('keeps the head lock on Brawler, for 4 damage.')

    await gm.button('Throw', gm.side).click()
    await expect(resolver).toContainText('has had both brawl rounds')
    await gm.button('Overrule', resolver).click()
    await gm.dice(9)
    await gm.apply()
    await expect(gm.log).toContainText('Brawler is prone.')

    await gm.button('Next turn', gm.tracker).click()
    await gm.type('isom kicks brawler')
    await gm.dice(11)
    await gm.apply()
    await expect(gm.log).toContainText('Brawler is knocked out.')
  })

  await test.step('the aftermath buries the dead', async () => {
    await gm.button(/^End (the )?fight/, gm.tracker).click()
    await expect(resolver).toContainText('Outlaw 1 dies.')
    await gm.apply()
    await expect(jed).toContainText('6/6')
  })

  await test.step('a month heals four points, lifts the penalty and brings a birthday', async () => {
    await gm.type('downtime 30 days')
    await expect(jed).toContainText('12/15')
    await jed.click()
    await gm.goTo('Posse')
    await expect(gm.button(/^Left leg\s*serious 3/)).toBeVisible()
    await expect(gm.page.getByText('3 weeks to heal, and no longer hampers')).toBeVisible()
    const history = gm.page.getByRole('table').filter({ hasText: 'Opening strength' })
    await expect(history.getByRole('row').nth(1)).toContainText(/29 January.*wound heals\s*11\s*12/)
    expect(await violations(gm.page)).toEqual([])
    await expect(history).toContainText(/20 January[^A]*A year older\s*9\s*10/)

    await gm.undo()
    await expect(jed).toContainText('7/14')
  })

  await test.step('a birthday comes even to someone who is away', async () => {
    await gm.page.getByRole('main').getByLabel('Whereabouts').selectOption('away')
    await gm.type('downtime 30 days')
    await expect(gm.log).toContainText(/Jed Calloway turns \d+\. Base strength goes from 14 to 15/)
  })
})
