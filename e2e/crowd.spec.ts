import { expect, test } from './support/gm'
import { enterDice } from './support/keyboard'
import { overflows } from './support/overflow'
import { recruit } from './support/scenes'

const LONG = 'Bartholomew Fitzwilliam-Featherstonehaugh the Younger of Nether Wallop'
const UNBROKEN = 'W'.repeat(70)
const PLAYERS = [LONG, 'Ярослава', 'Οδυσσέας', 'علي بن يوسف', 'שָׂרָה', '李雷', 'Søren', '🐉 Zoë']

test('eight players with names of every kind meet forty foes on a laptop', async ({ gm }) => {
  await gm.newCampaign('BIND', LONG)
  const { keyboard } = gm.page
  const foes = gm.page.getByRole('group', { name: 'Foes and others in play' }).getByRole('button')
  const expectNoOverflow = async () => expect(await overflows(gm.page)).toEqual([])

  await test.step('everyone is in sight at once', async () => {
    for (const name of PLAYERS) await recruit(gm, name)
    await gm.goTo('Road')
    for (const line of ['38 goblins', `npc ${UNBROKEN}`, 'npc غول', 'fight']) await gm.type(line)
    await expect(gm.tracker).toContainText('Round 1')
    await expect(foes).toHaveCount(40)
    await expect(foes.last()).toBeInViewport({ ratio: 0.9 })
    await expect(gm.card('🐉 Zoë')).toBeInViewport({ ratio: 0.9 })
    await expectNoOverflow()
  })

  await test.step('the longest names leave room for the dice', async () => {
    await gm.type('bart attacks www')
    await expect(gm.resolver.getByLabel('Attack: dice showed')).toBeInViewport({ ratio: 1 })
    await expect(gm.button('Apply', gm.resolver)).toBeInViewport({ ratio: 1 })
    await expectNoOverflow()
    await enterDice(gm, '9 1')
  })

  await test.step('the forty are one stop for Tab, and the arrows go through them', async () => {
    await expect(foes.and(gm.page.locator('[tabindex="0"]'))).toHaveCount(1)
    await keyboard.press('Alt+5')
    await foes.first().focus()
    for (const key of ['ArrowLeft', 'Enter']) await keyboard.press(key)
    await enterDice(gm, '9 3')
  })

  await test.step('the Damage stays to the right of a right-to-left name', async () => {
    const line = gm.log.getByRole('listitem').filter({ hasText: 'hits غول: 3 Damage' })
    const name = (await line.getByText('غول', { exact: true }).boundingBox())!
    const rest = (await line.getByText(': 3 Damage').boundingBox())!
    expect(rest.x).toBeGreaterThan(name.x + name.width - 1)
  })

  await test.step('nothing spills from a long action, or from the other workspaces', async () => {
    await gm.type('foes attack')
    await expect(gm.button('Apply', gm.resolver)).toBeInViewport({ ratio: 1 })
    await expectNoOverflow()
    await gm.apply()
    await gm.type('end fight')
    await gm.apply()
    for (const workspace of ['Road', 'Troupe', 'Journal']) {
      await gm.goTo(workspace)
      await expect(gm.page.locator('.workspace button').first()).toBeVisible()
      await expectNoOverflow()
    }
  })
})
