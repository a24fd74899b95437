import { expect, test } from './support/gm'

test('an item is made from the book’s, handed over in disguise, and identified', async ({ gm }) => {
  await gm.openSample('BIND')
  const { page } = gm
  const box = (name: string) => page.getByRole('textbox', { name, exact: true })
  await gm.goTo('Rules')
  await gm.button('Items').click()
  await page.getByRole('searchbox').fill('longsw')
  await page.getByRole('searchbox').press('Enter')
  await gm.button('Make one like it').click()
  await expect(box('Name')).toHaveValue(/of my own/)
  await box('Name').fill('Grief')
  await box('Looks like').fill('sooty sword')
  await box('Weight').fill('3')
  await expect(page.getByRole('status', { name: 'Its numbers' })).toContainText('Weight 3')

  await gm.type('marl gets grief')
  await gm.goTo('Troupe')
  await gm.card('Marl').click()
  await gm.button('Gear and Weight').click()
  await expect(gm.button('Sooty sword')).toBeVisible()
  await gm.button('Identify').click()
  await expect(gm.button('Grief')).toBeVisible()
})
