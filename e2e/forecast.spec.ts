import { expect, test } from './support/gm'

test('a GM builds an encounter, reads the forecast, adds foes and sees the risk rise', async ({
  gm,
}) => {
  await gm.openSample('BIND')
  await gm.goTo('Bestiary')
  await gm.button('Encounters').click()
  await gm.button('New encounter').click()
  await expect(gm.page.getByLabel('Encounter’s name')).toHaveValue('Encounter 1')
  await gm.page.getByRole('combobox', { name: 'Add a creature' }).fill('hobgoblin')
  await gm.page.keyboard.press('Enter')

  const forecast = gm.page.getByRole('region', { name: 'Fight forecast' })
  const risk = async () =>
    parseInt((await forecast.getByLabel('Someone falls').innerText()).replace(/[<>]/, ''))
  await expect(forecast).toContainText(/5,000 fights(?! so far)/, { timeout: 90_000 })
  await expect(forecast).toContainText('It turns deadly at')
  const againstOne = await risk()

  await gm.page.getByLabel('How many: Hobgoblin').fill('6')
  await gm.page.keyboard.press('Enter')
  await expect.poll(risk).toBeGreaterThan(againstOne + 30)

  await gm.button('Read a defeat').click()
  const fight = gm.page.getByRole('dialog', { name: 'One simulated fight' })
  await expect(fight).toContainText('The fight is lost.')
  await expect(fight).toContainText('Marl falls')
  await gm.page.keyboard.press('Escape')
  await expect(gm.card('Marl')).toContainText(/HP\s*8\/8/)

  await gm.button('Run it').click()
  await gm.card('Marl').click()
  await gm.button(/^Hobgoblin 1/, gm.tracker).click()
  await expect(gm.resolver).toContainText(
    /Hobgoblin 1: [\d.]+ HP at stake on average, <?\d+% to drop/,
  )
  const chances = gm.resolver.getByRole('list', { name: 'Chances' })
  const plain = await chances.innerText()
  await gm.button('Flank +2').click()
  await expect(chances).not.toHaveText(plain)
  await gm.page.keyboard.press('Escape')

  await gm.type('4d6kh3')
  await expect(gm.resolver.getByRole('img', { name: /^Chances.*18: 2%/ })).toBeVisible()
  await expect(gm.resolver).toContainText('On average 12.24.')
})

test('a bestiary is browsed by keyboard, and a creature of one’s own is edited', async ({ gm }) => {
  await gm.newCampaign('Skirmish')
  await expect(gm.page.getByLabel('New character’s name')).toBeFocused()
  await gm.goTo('Bestiary')
  const search = gm.page.getByLabel('Search the bestiary')
  await search.fill('bandit')
  await search.press('Enter')
  await gm.button('Duplicate and tweak').click()
  await gm.button('Back to the list').click()

  const row = (name: RegExp) => gm.button(name, gm.page.getByRole('list', { name: 'Creatures' }))
  await expect(row(/^Bandit 2/)).toBeFocused()
  await search.fill('')
  await row(/^Drake/).focus()
  await gm.page.keyboard.press('ArrowLeft')
  await expect(row(/^Bandit 2/)).toBeFocused()
  await expect(gm.statBlock('Bandit 2')).toBeVisible()
  await gm.button('Edit', gm.side).click()
  await expect(
    gm.page.getByRole('region', { name: 'Bandit 2, sheet' }).getByLabel('Name', { exact: true }),
  ).toBeFocused()
  await gm.button('Back to the list').click()
  await expect(row(/^Bandit 2/)).toBeFocused()

  await gm.page.keyboard.press('Escape')
  await expect(gm.side.getByLabel('How many')).toBeHidden()
  await search.fill('wolf')
  await search.press('Enter')
  await expect(gm.side.getByLabel('How many')).toBeFocused()
  await gm.page.keyboard.type('3')
  await gm.page.keyboard.press('Enter')
  await expect(gm.log).toContainText('Wolf 1, Wolf 2 and Wolf 3 come into play')
})
