import { writeFileSync } from 'node:fs'
import { PNG } from 'pngjs'
import { violations } from './support/axe'
import { expect, test } from './support/gm'
import type { Gm } from './support/gm'

const clock = (gm: Gm) => gm.button(/^Clock: /)
const region = (gm: Gm, name: string) => gm.page.getByRole('region', { name, exact: true })
const map = (gm: Gm) => gm.page.getByRole('application', { name: /^Overland map/ })

async function expectTime(gm: Gm, date: string, moment: string) {
  await expect(clock(gm)).toHaveAccessibleName(new RegExp(`${date}.* · ${moment}`))
}

async function press(gm: Gm, ...keys: string[]) {
  await map(gm).focus()
  for (const key of keys) await gm.page.keyboard.press(key)
}

test('a ten-day trip goes wrong in every way, and is all undone', async ({ gm }) => {
  await gm.openSample('BIND')
  await gm.goTo('Road')
  const paces = gm.page.getByRole('table', { name: 'Paces compared' })
  const supplies = region(gm, 'Supplies')

  await test.step('the forecast warns of hunger', async () => {
    await expect(gm.side).toContainText('45 miles by road')
    await expect(paces.getByRole('row', { name: /^Steady/ })).toContainText('4 short')
    await expect(region(gm, 'Ahead')).toContainText('Sables 31 No food')
    await expect(gm.side).toContainText('make them last at Brisk pace')
    await gm.button('Encounters').click()
    await gm.side.getByLabel('Roll the weather').uncheck()
    await gm.side.getByLabel('Roll encounters ahead').uncheck()
    await gm.button('Journey').click()
  })
  const before = await Promise.all(['Marl', 'Pib'].map((name) => gm.card(name).innerText()))

  await test.step('a forced march, into a dark evening', async () => {
    await paces.getByRole('radio', { name: 'Forced' }).click()
    await expect(paces.getByRole('radio', { name: 'Forced' })).toBeChecked()
    await gm.button('End Interval').click()
    await expect(gm.resolver.getByLabel('Marl, EP')).toHaveValue('1')
    await expect(gm.resolver.getByLabel('Pib, EP')).toHaveValue('2')
    await gm.apply()
    await gm.type('march 6')
    await expectTime(gm, 'Sables 28', 'Evening')
    await gm.type('march 5')
    await expect(supplies).toContainText('3 torches')
    await expect(gm.card('Pib')).toContainText('EP3')
  })

  await test.step('Hask keeps the whole vigil', async () => {
    await gm.button('End Interval').click()
    for (const [name, share] of Object.entries({ Marl: 0, Ysolt: 0, Pib: 0, Hask: 3 })) {
      await gm.resolver.getByLabel(`Vigil: 3 EP to share, ${name}`).fill(`${share}`)
    }
    await expect(gm.resolver).toContainText('Hask keeps the vigil.')
    await gm.apply()
    await expect(gm.card('Hask')).toContainText('EP6')
    await expect(supplies).toContainText('8 rations')
    await gm.button('Freshest').click()
  })

  await test.step('goblins stop the clock, and open as a battle', async () => {
    await paces.getByRole('radio', { name: 'Caravan' }).click()
    await expect(paces.getByRole('radio', { name: 'Caravan' })).toBeChecked()
    await press(gm, 't')
    await expectTime(gm, 'Sables 29', 'Afternoon')
    await gm.button('Open as a battle', gm.log).click()
    await expect(gm.tracker).toContainText('Goblin 4')
    await gm.undo()
    await gm.goTo('Road')
  })

  await test.step('the light fails, and then the larder', async () => {
    await press(gm, 't')
    await expectTime(gm, 'Sables 30', 'Evening')
    await expect(supplies).toContainText('0 torches')
    await press(gm, 't')
    await expectTime(gm, 'Sables 32', 'Morning')
    await expect(gm.log).toContainText('No food: Marl, Ysolt, Pib and Hask go hungry.')
    await expect(gm.card('Marl')).toContainText('HP7/8')
  })

  await test.step('they reach Stannow, and stay until the tithe is due', async () => {
    await press(gm, 't')
    await expect(gm.side.getByRole('heading', { name: 'Stannow', exact: true })).toBeVisible()
    await gm.button('Close the page').click()
    await expect(gm.side.getByRole('heading', { name: 'At Stannow' })).toBeVisible()
    await press(gm, 'e')
    await expectTime(gm, 'Sables 33', 'Morning')
    await gm.type('downtime 1 week')
    await expectTime(gm, 'Sables 36', 'Morning')
    await gm.button('Go on', gm.log).click()
    await expectTime(gm, 'Sables 38', 'Morning')
    await expect(gm.log).toContainText('Today: Tithe due')
  })

  await test.step('Undo takes it all back', async () => {
    for (let step = 0; step < 14; step++) await gm.undo()
    await expect(gm.button('Undo Change weather and encounters')).toBeVisible()
    await expectTime(gm, 'Sables 28', 'Morning')
    await expect(supplies).toContainText('12 rations')
    await expect(supplies).toContainText('6 torches')
    await expect(gm.side).toContainText('45 miles by road')
    await expect
      .poll(() => Promise.all(['Marl', 'Pib'].map((name) => gm.card(name).innerText())))
      .toEqual(before)
  })
})

test('a GM makes their own map, calendar, table and Thread', async ({ gm }) => {
  await gm.newCampaign('Boot Hill')
  await gm.goTo('Road')
  const dialog = gm.page.getByRole('dialog').last()
  async function save() {
    const open = await gm.page.getByRole('dialog').count()
    expect(await violations(gm.page)).toEqual([])
    await gm.button('Save', dialog).click()
    await expect(gm.page.getByRole('dialog')).toHaveCount(open - 1)
  }

  await test.step('a road, a place and a route, by keyboard', async () => {
    await gm.button('Paint a map').click()
    await expect(map(gm)).toBeFocused()
    const brushes = gm.page.getByRole('toolbar', { name: 'Brushes' })
    await press(gm, ...'2222222')
    await expect(gm.button('Road', brushes)).toHaveAttribute('aria-pressed', 'true')
    await gm.page.keyboard.down('Shift')
    await press(gm, 'ArrowRight', 'ArrowRight', 'ArrowRight')
    await gm.page.keyboard.up('Shift')
    await press(gm, '3', 'Enter')
    await dialog.getByLabel('Name').fill('Dry Wells')
    await dialog.getByLabel('Region').fill('Town')
    await save()
    await press(gm, '1', 'Enter')
    await expect(gm.side).toContainText('To Dry Wells15 miles by road')
  })

  await test.step('a Segment waits there', async () => {
    await gm.button('Threads').click()
    await gm.button('New thread').click()
    await gm.side.getByRole('textbox', { name: 'Title', exact: true }).fill('The feud')
    await gm.button('Add a Segment').click()
    await expect(gm.side.getByRole('textbox', { name: 'Title', exact: true })).toHaveValue(
      'Untitled',
    )
    await gm.side.getByRole('textbox', { name: 'Title', exact: true }).fill('A warning')
    await gm.side.getByRole('combobox', { name: 'Region' }).fill('Town')
    await gm.button('Close the page').click()
    await gm.type('march')
    await expect(gm.log).toContainText('“A warning” is ready')
    await gm.button('Close the page').click()
  })

  await test.step('a table of their own', async () => {
    await gm.button('Encounters').click()
    await gm.button('New table').click()
    await dialog.getByLabel('Name').fill('Rumours')
    // Not by the system's clipboard, which tests that run side by side would share.
    await dialog.getByLabel('Result').evaluate((box) => {
      const clipboardData = new DataTransfer()
      clipboardData.setData('text/plain', '1-2 Rustlers\n3-8 Gold at the creek')
      box.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      )
    })
    await expect(dialog.getByLabel('Dice')).toHaveValue('1d8')
    await save()
    await gm.button('Roll 1d8 on Rumours').click()
    await gm.dice(3)
    await gm.apply()
    await expect(gm.log).toContainText('Rumours: Gold at the creek.')
  })

  await test.step('a renamed month, with an event in it', async () => {
    await gm.button('Edit the calendar').click()
    await dialog
      .getByRole('group', { name: 'month 1', exact: true })
      .getByLabel('Name')
      .fill('Frost')
    await save()
    await gm.button(/^4 Frost/).click()
    await gm.button('Add an event').click()
    await dialog.getByLabel('What happens').fill('Pay day')
    await save()
    await gm.button('Downtime until then').click()
    await expectTime(gm, '4 Frost 1876', '06:00')
    await expect(gm.log).toContainText('Today: Pay day')
  })

  await test.step('hexes over a picture', async () => {
    const picture = new PNG({ width: 480, height: 240 })
    picture.data.fill(200)
    writeFileSync(gm.path('county.png'), PNG.sync.write(picture))
    await gm.willOpen(gm.path('county.png'))
    await gm.button('1 hex = 5 miles').click()
    await gm.button('Picture…').click()
    await expect(gm.page.getByLabel('Pixels a hex')).toHaveValue('20')
  })
})
