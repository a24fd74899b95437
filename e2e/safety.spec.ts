import { chmodSync, copyFileSync, existsSync, renameSync } from 'node:fs'
import { rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { expect, test } from './support/gm'
import type { Gm } from './support/gm'
import { recruit } from './support/scenes'

const shown = (gm: Gm, file: string) => JSON.parse(gm.cli('show', file, '--json').stdout)
const party = (gm: Gm, file: string) => shown(gm, file).party.map(({ name }) => name)

test('a damaged campaign is restored up to its last action, and the damaged file is kept', async ({
  gm,
}) => {
  await gm.newCampaign('BIND', 'Road')
  await recruit(gm, 'Marl')
  await gm.menu('backups')
  await gm.button('Back up now').click()
  await expect(gm.page.getByRole('row', { name: /Asked for.*Yonders 1.*Marl/ })).toBeVisible()
  await gm.page.keyboard.press('Escape')
  await recruit(gm, 'Pib')
  await gm.goTo('Rules')
  await gm.page.getByRole('textbox', { name: 'Campaign name' }).fill('Typed at the last')
  await gm.quit()

  writeFileSync(gm.path('Road.bothy'), 'half a file')
  await gm.launch()
  await expect(gm.page.getByRole('alert')).toContainText('Road.bothy is not a Bothy campaign')
  await gm.button('See the backups').click()
  const latest = gm.page.getByRole('row', { name: /The last action.*Marl, Pib/ })
  await gm.button('Restore', latest).click()
  await expect(gm.card('Pib')).toBeVisible()
  await expect(gm.page.getByRole('banner')).toContainText('Typed at the last')
  expect(existsSync(gm.path('Road (before restoring).bothy'))).toBe(true)
})

test('a file deleted, replaced, overwritten or read-only gets a way forward and loses nothing', async ({
  gm,
}) => {
  await gm.newCampaign('BIND', 'Road')
  const file = gm.path('Road.bothy')
  await recruit(gm, 'Marl')
  copyFileSync(file, gm.path('theirs'))

  await test.step('the command line may read it, but not write', async () => {
    expect(party(gm, file)).toEqual(['Marl'])
    expect(gm.cli('do', file, '2d6')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('already open'),
    })
  })

  await test.step('deleted', async () => {
    rmSync(file)
    await gm.button('Put it back').click()
    await expect(gm.page.getByRole('dialog')).toBeHidden()
    await recruit(gm, 'Pib')
    expect(party(gm, file)).toEqual(['Marl', 'Pib'])
  })

  await test.step('replaced', async () => {
    await gm.goTo('Rules')
    const name = gm.page.getByRole('textbox', { name: 'Campaign name' })
    await name.fill('Half typed')
    renameSync(gm.path('theirs'), file)
    await gm.button('Open the other version').click()
    await expect(gm.card('Pib')).toBeHidden()
    await expect(name).toHaveValue('Road')
    expect(shown(gm, 'Road (from this computer).bothy')).toMatchObject({
      name: 'Half typed',
      party: [{ name: 'Marl' }, { name: 'Pib' }],
    })
  })

  await test.step('written over in place', async () => {
    await recruit(gm, 'Thistle')
    copyFileSync(gm.path('Road (from this computer).bothy'), file)
    await gm.button('Open the other version').click()
    await expect(gm.card('Pib')).toBeVisible()
    expect(party(gm, 'Road (from this computer) 2.bothy')).toEqual(['Marl', 'Thistle'])
  })

  await test.step('read-only', async () => {
    await gm.menu('close')
    await expect(gm.button('New campaign')).toBeVisible()
    chmodSync(file, 0o444)
    await gm.willOpen(file)
    await gm.button('Open…').click()
    await gm.willSaveAs('Copy')
    await gm.button('Carry on in a copy…').click()
    await expect(gm.page.getByRole('dialog')).toBeHidden()
    await recruit(gm, 'Hask')
    expect(party(gm, 'Copy.bothy')).toEqual(['Marl', 'Pib', 'Hask'])
  })
})

test('an action that cannot be written is not shown, and can be repeated', async ({ gm }) => {
  await gm.newCampaign('BIND', 'Road')
  await recruit(gm, 'Marl')
  // SQLite can still read the campaign, but cannot open its journal to write.
  symlinkSync(gm.path('nowhere'), gm.path('Road.bothy-journal'))
  await gm.bar.fill('log They pay the toll')
  await gm.bar.press('Enter')
  await expect(gm.page.getByRole('dialog')).toContainText('could not be read or written')
  await expect(gm.log).not.toContainText('toll')

  rmSync(gm.path('Road.bothy-journal'), { force: true })
  await gm.page.keyboard.press('Escape')
  await gm.type('log They pay the toll')
  await expect(gm.log).toContainText('toll')
  expect(gm.cli('check', 'Road.bothy')).toMatchObject({ status: 0 })
})

test('malformed requests are refused, and a crashed window comes back where it was', async ({
  gm,
}) => {
  await gm.openSample('BIND')
  const outcomes = await gm.page.evaluate(() => {
    const { request, watch } = window['bothy']
    return Promise.all([
      request('character.create', { name: 'Marl', role: 'king' }),
      request('character.remove', 'everyone'),
      request('__proto__', {}),
      request(7, null),
      request('app.open', { path: ['/'] }),
      watch(1e6, 'history.undo', {}),
    ])
  })
  expect(outcomes.map(({ ok }) => ok)).toEqual(Array(6).fill(false))

  await gm.goTo('Bestiary')
  await expect(gm.page.getByLabel('Search the bestiary')).toBeVisible()
  const tab = await gm.app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]!
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve))
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await reloaded
    return webContents.executeJavaScript(`new Promise((resolve) => setInterval(() => {
      const tab = document.querySelector('nav [aria-current]')
      if (tab) resolve(tab.textContent.trim())
    }, 20))`)
  })
  expect(tab).toBe('Bestiary')
})

/** `KILLS=500 npm run test:e2e -- -g killed` for the long run. */
const KILLS = Number(process.env.KILLS ?? 3)

test('killed at random while writing, it has kept every command that it acknowledged', async ({
  gm,
}) => {
  test.setTimeout(KILLS * 60_000)
  for (let kill = 0; kill < KILLS; kill++) {
    const file = gm.path(`kill-${Math.floor(kill / 10)}.bothy`)
    if (!existsSync(file)) gm.cli('new', file, '--ruleset', 'bind')
    await gm.launch(file)
    await expect(gm.bar).toBeVisible()

    const acknowledged: string[] = []
    gm.page.on('console', (message) => acknowledged.push(message.text()))
    await gm.page.evaluate((kill) => {
      const write = async (number: number) => {
        const name = `Creature ${kill}.${number}`
        const { ok } = await window['bothy'].request('character.create', { name, role: 'template' })
        if (ok) console.log(name)
        void write(number + 1)
      }
      for (const start of [0, 1e6, 2e6]) void write(start)
    }, kill)
    await expect
      .poll(() => acknowledged.length, { intervals: [5] })
      .toBeGreaterThan(1 + Math.random() * 40)
    await gm.kill()

    expect(gm.cli('check', file)).toMatchObject({ status: 0 })
    const { bestiary } = JSON.parse(gm.cli('show', file, '--json').stdout)
    expect(bestiary.map(({ name }) => name)).toEqual(expect.arrayContaining(acknowledged))
  }
})
