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

for (const theme of ['Dark', 'Light'] as const) {
  test(`every workspace passes axe in the ${theme.toLowerCase()} theme`, async ({ gm }) => {
    const found: string[] = []
    const look = async (place: string) =>
      found.push(...(await violations(gm.page)).map((line) => `${place}, ${line}`))

    await gm.launch()
    await expect(gm.button('BIND sample')).toBeVisible()
    await gm.theme(theme)
    await look('Welcome')
    await gm.button('BIND sample').click()
    await gm.type('run goblins on the road')
    for (const [workspace, loaded] of Object.entries(LOADED)) {
      await gm.goTo(workspace)
      await expect(loaded(gm)).toBeVisible()
      await look(workspace)
    }

    await gm.goTo('Battle')
    await gm.type('marl attacks goblin 1')
    await expect(gm.resolver).toBeVisible()
    await look('An attack')
    await gm.page.keyboard.press('Escape')
    await gm.button('Forecast', gm.tracker).click()
    await expect(gm.page.getByLabel('They win')).toBeVisible()
    await look('A forecast')
    expect(found).toEqual([])
  })
}
