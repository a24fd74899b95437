import { violations } from './support/axe'
import { expect, test } from './support/gm'
import type { Gm } from './support/gm'

/** For each tab in turn, something that is there only once it has loaded. */
const LOADED = {
  Road: (gm: Gm) => gm.page.locator('main canvas').first(),
  Battle: (gm: Gm) => gm.tracker,
  Troupe: (gm: Gm) => gm.page.getByRole('region', { name: /, sheet$/ }),
  Bestiary: (gm: Gm) => gm.page.getByRole('list', { name: 'Creatures' }),
  Journal: (gm: Gm) =>
    gm.page
      .locator('main .workspace')
      .getByText('A fight begins')
      .or(gm.page.locator('main .workspace button'))
      .first(),
  Handouts: (gm: Gm) => gm.page.getByRole('textbox', { name: 'Title', exact: true }),
  Rules: (gm: Gm) =>
    gm.page.getByRole('region', { name: 'Quick reference' }).getByRole('table').first(),
}

const DIALOGS = ['new', 'preferences', 'shortcuts', 'about', 'import', 'export', 'print', 'backups']

/** Looks at the window as it stands in both themes, which differ only in their colour scheme. */
async function expectSound({ page }: Gm, place: string) {
  for (const theme of ['light', 'dark']) {
    await page.evaluate((theme) => (document.documentElement.style.colorScheme = theme), theme)
    expect.soft(await violations(page), `${place}, in the ${theme} theme`).toEqual([])
  }
}

test('every workspace passes axe in both themes, in the middle of a fight', async ({ gm }) => {
  await gm.launch()
  await expect(gm.button('BIND sample')).toBeVisible()
  await expectSound(gm, 'Welcome')
  await gm.button('BIND sample').click()
  await gm.putFirstPageAway()
  await gm.type('run goblins on the road')
  for (const [workspace, loaded] of Object.entries(LOADED)) {
    await gm.goTo(workspace)
    await expect(loaded(gm)).toBeVisible()
    await expectSound(gm, workspace)
  }

  await gm.goTo('Battle')
  await gm.type('marl attacks goblin 1')
  await expect(gm.resolver).toBeVisible()
  await expectSound(gm, 'An attack')
  await gm.page.keyboard.press('Escape')
  await gm.bar.fill('ration')
  await expect(gm.page.getByRole('listbox', { name: 'Found' })).toBeVisible()
  await expectSound(gm, 'A search')
  await gm.button('Forecast', gm.tracker).click()
  await expect(gm.page.getByLabel('They win')).toBeVisible()
  await expectSound(gm, 'A forecast')
})

test('an empty campaign and the dialogs pass axe in both themes', async ({ gm }) => {
  await gm.newCampaign('BIND')
  for (const workspace of Object.keys(LOADED)) {
    await gm.goTo(workspace)
    await expect(gm.page.locator('.workspace :is(button, input)').first()).toBeVisible()
    await expectSound(gm, `${workspace}, empty`)
  }

  await gm.goTo('Troupe')
  const dialog = gm.page.getByRole('dialog')
  for (const name of DIALOGS) {
    await gm.menu(name)
    await expect(dialog).toBeVisible()
    await expectSound(gm, `The ${name} dialog`)
    await gm.button('Close', dialog).click()
    await expect(dialog).toBeHidden()
  }
})
