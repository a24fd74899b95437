import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from './support/gm'

test('a GM copies Plain, mends a fault, plays it, and loads a change', async ({ gm }) => {
  await gm.launch()
  const path = await gm.willSaveAs('moor.yaml')
  const edit = (from: string, to: string) =>
    writeFileSync(path, readFileSync(path, 'utf8').replace(from, to))

  await gm.button('New campaign').click()
  await gm.button('Save Plain to edit…').click()
  await expect(gm.page.getByText('Saved moor.yaml')).toBeVisible()
  edit('name: Plain', 'name: Moor')
  edit('out: hp = 0', 'out: health = 0')
  await gm.willOpen(path)
  await gm.button('Choose a game file…').click()
  await expect(gm.page.getByText(/Line \d+: there is no value here called “health”/)).toBeVisible()
  edit('health = 0', 'hp = 0')
  await gm.button('Start').click()

  await gm.type('1 wolf')
  await gm.type('wolf takes 3')
  await expect(gm.log).toContainText('Wolf: HP 8 → 5.')

  edit('gm: GM', 'gm: Guide, battle: Scrap')
  await gm.goTo('Rules')
  await gm.button('Load…').click()
  await expect(gm.page.getByRole('dialog')).toContainText('Changed: Words.')
  await gm.page
    .getByRole('dialog')
    .getByRole('button', { name: /^Import/ })
    .click()
  await gm.goTo('Scrap')
  await gm.undo()
  await gm.goTo('Battle')
})
