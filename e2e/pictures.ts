/** Takes the manual's screenshots: `npm run screenshots`. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/gm'
import type { Gm } from './support/gm'
import { root } from './support/launch'

async function take(gm: Gm, name: string, page = gm.page) {
  await gm.page.mouse.move(0, 0)
  // Canvases and previews draw a moment after their page.
  await gm.page.waitForTimeout(1200)
  await page.screenshot({ path: join(root, 'docs', 'pictures', `${name}.png`) })
}

async function play(gm: Gm, line: string, dice: string) {
  await gm.type(line)
  await gm.dice(dice)
  await gm.apply()
}

async function bringTo(gm: Gm, map: string) {
  await gm.button(/^Maps/).click()
  await gm.button(map).click()
  await gm.button('Bring the troupe here').click()
}

async function takeDisplay(gm: Gm) {
  const [players] = await Promise.all([
    gm.app.waitForEvent('window'),
    gm.button('Show').first().click(),
  ])
  await gm.menu('display')
  const controls = gm.page.getByRole('group', { name: 'Player display' })
  for (const extra of ['Date', 'Turn order']) await controls.getByLabel(extra).check()
  const window = await gm.app.browserWindow(players)
  await window.evaluate((window) => window.setContentSize(1366, 768))
  await take(gm, 'display', players)
  await gm.button('Close it').click()
  await gm.page.keyboard.press('Escape')
}

test('BIND', async ({ gm }) => {
  await gm.openSample('BIND')
  await take(gm, 'road')

  await gm.goTo('Bestiary')
  await gm.button('Encounters').click()
  await gm.button('The war band').click()
  await expect(gm.page.getByRole('main')).toContainText(/5,000 fights(?! so far)/, {
    timeout: 60_000,
  })
  await gm.button('Goblin druid').click()
  await take(gm, 'forecast')

  await gm.type('march 8')
  await gm.goTo('Battle')
  await bringTo(gm, 'The forest road')
  await gm.type('run goblins on the road')
  await play(gm, 'goblin 2 attacks hask', '5 6')
  await play(gm, 'hask attacks goblin 2', '11 5')
  await gm.type('marl attacks goblin 1')
  await gm.button('High ground +1').click()
  await gm.dice(9)
  await take(gm, 'battle')
  await gm.dice(4)
  await gm.apply()

  await gm.button('End the fight').click()
  await gm.apply()
  await bringTo(gm, 'Inside Crow Bothy')
  await gm.type('enter 1')
  await take(gm, 'map')
  await takeDisplay(gm)

  await gm.theme('Light')
  await gm.goTo('Journal')
  await take(gm, 'journal')
  await gm.menu('print')
  await expect(gm.page.getByRole('img', { name: 'Page 1' })).toBeVisible()
  await take(gm, 'printing')
})

test('Importing', async ({ gm }) => {
  await gm.openSample('BIND')
  const rows = [
    'Name,Race,Str,Dex,Speed,Melee,Weapon,Armour,Habitat',
    'Bog reaver,Human,+2,0,−1,2,longsword,partial chain,Reed beds',
    'Eel-catcher,Human,0,1,1,1,spear,,Weirs',
    'Marsh hag,Elf,-1,quick,2,0,dagger,,Pools',
    'Peat cutter,Dwarf,1,0,-1,1,club,,Diggings',
  ]
  writeFileSync(gm.path('Fen beasts.csv'), rows.join('\n'))
  await gm.willOpen(gm.path('Fen beasts.csv'))
  await gm.menu('import')
  await gm.button('Choose files…').click()
  await expect(gm.button(/^Import \d/)).toBeVisible()
  await take(gm, 'import')
})

const OTHERS = {
  Skirmish: 'skirmish',
  'Hex Tactics': 'tactics',
  'Realms of Mythos and Madness': 'mythos',
  'Boot Hill': 'boothill',
}

for (const [ruleset, name] of Object.entries(OTHERS)) {
  test(ruleset, async ({ gm }) => {
    await gm.openSample(ruleset)
    await gm.page.keyboard.press('Control+2')
    await gm.page.getByRole('article').first().getByRole('button').first().click()
    await take(gm, name)
  })
}
