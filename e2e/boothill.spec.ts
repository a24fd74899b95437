import { readFileSync } from 'node:fs'
import { violations } from './support/axe'
import { expect, test } from './support/gm'
import { pdfText } from './support/pdf'
import { savePdf } from './support/printing'
import { exportLog, recruit } from './support/scenes'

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
    await expect(gm.log).toContainText('Isom Freeman’s head lock does Brawler 6 damage.')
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

test('an evening from an empty campaign', async ({ gm }) => {
  await gm.newCampaign('Boot Hill')
  const { page, resolver } = gm
  const opal = gm.card('Opal')

  await test.step('one is rolled up and one is only named, and a feat is tried', async () => {
    await gm.button('Roll up a character').click()
    await resolver.getByLabel('Name').fill('Opal')
    await gm.dice('25 50 50 50 50 10 12')
    await gm.apply()
    await expect(gm.log).toContainText('Opal rides in: aged 24, strength 14')
    await recruit(gm, 'Ярослава')
    await gm.type('start session High noon')
    await gm.apply()
    await gm.type('opal feat hard 51')
    await gm.apply()
    await expect(gm.log).toContainText('Opal fails at a feat of strength.')
  })

  await test.step('a prepared outlaw is met in the street, and moves last', async () => {
    await gm.goTo('Bestiary')
    await gm.button('Encounters').click()
    await gm.button('New encounter').click()
    await page.getByRole('combobox', { name: 'Add a creature' }).fill('outlaw')
    await page.keyboard.press('Enter')
    await gm.button('Run it').click()
    await gm.button('New square map').click()
    await expect(gm.button('Outlaw’s token')).toBeVisible()
    await gm.button('Movement', gm.tracker).click()
    await gm.dice('20 10 30')
    await gm.apply()
    await expect(gm.log).toContainText('Order of movement: Ярослава, Opal and Outlaw.')
  })

  await test.step('he wings Opal, and falls to a gun that is chosen on the spot', async () => {
    await gm.type('outlaw shoots opal 5 28 50')
    await gm.apply()
    await expect(opal).toContainText('11/14')
    await gm.type('ярослава shoots outlaw')
    await resolver.getByRole('combobox', { name: 'Weapon' }).fill('buffalo')
    await page.keyboard.press('Enter')
    await gm.dice('5 80 90')
    expect(await violations(page)).toEqual([])
    await gm.apply()
    await gm.type('end fight')
    await gm.apply()
    await expect(gm.log).toContainText('Outlaw dies.')
    await expect(gm.log).toContainText('Opal has now survived 1 gunfight')
  })

  await test.step('a ride, and two weeks of healing that are undone and taken again', async () => {
    await gm.type('march 15')
    await gm.type('downtime 2 weeks')
    await expect(opal).toContainText('13/14')
    await gm.undo()
    await expect(opal).toContainText('11/14')
    await gm.button(/^Redo ./).click()
  })

  await test.step('the session ends, with its log and a sheet on paper', async () => {
    await gm.type('note He had a brother')
    await gm.type('end session')
    await gm.apply()
    const log = readFileSync(await exportLog(gm, 'Markdown', 'log.md'), 'utf8')
    expect(log).toMatch(/High noon.*Opal 3 strength.*Ярослава.*had a brother/s)

    await gm.theme('Light')
    await opal.click()
    await gm.goTo('Posse')
    await expect(gm.button(/^Right arm\s*light 1/)).toBeVisible()
    expect(await violations(page)).toEqual([])
    await gm.button('Print the sheet…').click()
    expect(pdfText(await savePdf(gm, 'opal.pdf'))).toMatch(/Opal.*Light right arm wound/s)
  })
})
