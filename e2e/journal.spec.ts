import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { PNG } from 'pngjs'
import { expect, test } from './support/gm'
import type { Gm } from './support/gm'
import { pdfEverything, pdfText } from './support/pdf'

const storyOf = (gm: Gm) => gm.page.getByRole('region', { name: 'The log' })
const line = (gm: Gm, words: RegExp) => storyOf(gm).getByRole('button', { name: words })
const tool = (gm: Gm, name: string) =>
  gm.button(name, gm.page.getByRole('group', { name: 'This entry' }))

async function exportAs(gm: Gm, edition: string, format: string, name: string) {
  const path = await gm.willSaveAs(name)
  await gm.menu('export')
  const dialog = gm.page.getByRole('dialog', { name: 'Export the log' })
  for (const choice of ['Everything', edition, format, 'Save…'])
    await gm.button(choice, dialog).click()
  return path
}

test('a session is played, put right, written up and handed to the players', async ({ gm }) => {
  await gm.newCampaign('BIND')
  await gm.goTo('Troupe')
  for (const name of ['Marl', 'Pib']) {
    await gm.page.getByRole('textbox', { name: 'New character’s name' }).fill(name)
    await gm.page.keyboard.press('Enter')
    await expect(gm.card(name)).toBeVisible()
  }
  await gm.goTo('Journal')

  await test.step('the session starts without Pib', async () => {
    await gm.button('Start a session').click()
    await gm.resolver.getByLabel('Title').fill('The ford')
    await gm.button('Pib', gm.resolver).click()
    await gm.apply()
    await expect(storyOf(gm).getByRole('heading', { name: 'Session 1: The ford' })).toBeVisible()
    await expect(gm.card('Pib')).toContainText(/away/i)
  })

  await test.step('a blow is corrected from its entry, and the later wound is kept', async () => {
    for (const command of ['2 goblins', 'fight', 'marl attacks goblin 1']) await gm.type(command)
    await gm.dice(12)
    await gm.dice(2)
    await gm.apply()
    await gm.type('goblin 1 -1 hp')
    await line(gm, /Marl hits Goblin 1: 2 Damage/).click()
    await tool(gm, 'Correct').click()
    await expect(gm.resolver.getByLabel('Attack: dice showed')).toBeFocused()
    await gm.resolver.getByLabel('Damage: dice showed').fill('1')
    await expect(gm.resolver).toContainText('Goblin 1: HP from 2 to 3')
    await gm.apply()
    await expect(gm.log).toContainText('Correction: Marl hits Goblin 1: 1 Damage.')
    await expect(gm.log).not.toContainText('2 Damage')
    await expect(line(gm, /Marl hits Goblin 1: 2 Damage/)).toBeFocused()
    await gm.type('end fight')
    await gm.apply()
    await line(gm, /^A fight of 1 round against Goblin × 2/).click()
    await expect(line(gm, /Marl hits/)).toHaveCount(0)
  })

  await test.step('entries are reworded, starred and hidden', async () => {
    for (const command of ['note MARKER one', 'log MARKER two', 'log MARKER three'])
      await gm.type(command)
    await line(gm, /MARKER two/).click()
    await tool(gm, 'GM only').click()
    await line(gm, /MARKER three/).click()
    await tool(gm, 'Reword').click()
    await gm.page.getByLabel('New words').fill('They cross at dusk')
    await gm.page.keyboard.press('Enter')
    await tool(gm, 'Star').click()
    await gm.page.keyboard.press('Escape')
    await expect(tool(gm, 'Star')).toBeHidden()
    await expect(line(gm, /They cross at dusk/)).toBeFocused()
    await gm.button(/Back to the Journal/, gm.side).click()
    await expect(gm.side.getByRole('region', { name: 'Recap' })).toContainText('They cross at dusk')
    await gm.button('Starred').click()
    await expect(line(gm, /MARKER/)).toHaveCount(0)
    await expect(line(gm, /They cross at dusk/)).toBeVisible()
    await gm.button('Starred').click()
  })

  await test.step('going back to an entry can itself be taken back', async () => {
    await line(gm, /Session 1 begins/).click()
    await tool(gm, 'Go back to here').click()
    await expect(gm.log).not.toContainText('Goblin')
    await gm.button('Return to where you were').click()
    await expect(gm.log).toContainText('They cross at dusk')
    await expect(gm.button('Return to where you were')).toBeHidden()
  })

  const main = gm.page.getByRole('main')
  const text = gm.page.getByRole('textbox', { name: 'Text', exact: true })

  await test.step('a note has a picture, a secret and links', async () => {
    await gm.button('Notes').click()
    await gm.button('New note').click()
    await expect(gm.page.getByLabel('Title', { exact: true })).toBeFocused()
    await gm.page.keyboard.type('Café Noir\n')
    await text.fill('A [[Goblin]] and [[MARKER four|a cook]]. %%MARKER five%%')
    const picture = PNG.sync.write(new PNG({ width: 64, height: 64 }))
    writeFileSync(gm.path('MARKER.png'), Buffer.concat([picture, Buffer.from('MARKER six')]))
    await gm.willOpen(gm.path('MARKER.png'))
    await gm.button('Picture…').click()
    await expect(gm.side.locator('img')).toHaveJSProperty('naturalWidth', 64)
    await text.evaluate(
      (box, bytes) => {
        const clipboardData = new DataTransfer()
        clipboardData.items.add(new File([new Uint8Array(bytes)], 'screenshot.png'))
        box.dispatchEvent(
          new ClipboardEvent('paste', { clipboardData, cancelable: true, bubbles: true }),
        )
      },
      [...picture],
    )
    await expect(gm.side.locator('img')).toHaveCount(2)
    await gm.page.getByLabel('Players may read it').check()
    await gm.button('Done').click()
    await gm.page.getByRole('link', { name: 'Goblin' }).click()
    await expect(gm.statBlock('Goblin')).toBeVisible()
    await gm.button('Close the page').click()
    await gm.page.getByRole('link', { name: 'a cook' }).click()
    await gm.button('Write a note').click()
    await expect(gm.page.getByLabel('Title', { exact: true })).toHaveValue('MARKER four')
  })

  await test.step('the keyboard finishes a note, finds another and opens it', async () => {
    await text.press('Escape')
    await expect(gm.button('Edit', main)).toBeFocused()
    await expect(main.getByRole('region', { name: 'Linked from' })).toContainText('Café Noir')
    await gm.page.getByRole('searchbox', { name: 'Find a note' }).fill('noir')
    await expect(gm.button('MARKER four', main)).toBeHidden()
    for (const key of ['ArrowDown', 'Enter']) await gm.page.keyboard.press(key)
    await expect(gm.page.getByRole('article', { name: 'Café Noir' })).toBeVisible()
  })

  await test.step('one search finds the note and the entry', async () => {
    await gm.goTo('Troupe')
    await gm.type('cafe-noir')
    await expect(gm.page.getByRole('article', { name: 'Café Noir' })).toContainText('MARKER five')
    await gm.type('cross dusk')
    await expect(line(gm, /They cross at dusk/)).toBeFocused()
  })

  await test.step('it opens a handout too', async () => {
    await gm.goTo('Handouts')
    await gm.button('Write a handout').click()
    await gm.page.getByRole('textbox', { name: 'Title', exact: true }).fill('A warning')
    await gm.goTo('Journal')
    await gm.bar.fill('warning')
    await gm.page.getByRole('option', { name: /^Handouts\s*A warning/ }).click()
    await expect(
      gm.button('Give', gm.page.getByRole('article', { name: 'A warning' })),
    ).toBeVisible()
    await gm.button('Close the page').click()
  })

  await test.step('the next session is planned, and its boxes tick', async () => {
    await gm.button('Next session').click()
    await expect(gm.page.getByRole('region', { name: 'Where everyone is' })).toContainText('Marl')
    const plan = gm.page.getByRole('region', { name: 'The plan' })
    await gm.button('Write a plan').click()
    await plan.getByRole('textbox').fill('- [ ] MARKER the ambush')
    await gm.button('Done', plan).click()
    await plan.getByRole('checkbox').click()
    await expect(gm.log).toContainText('Ticked: MARKER the ambush')
    await gm.button('Log').click()
  })

  await test.step('the players’ PDF has the story and no secret; the GM’s Markdown has both', async () => {
    const pdf = await exportAs(gm, 'Players’ edition', 'PDF', 'players.pdf')
    await expect(gm.page.getByText('Saved players.pdf')).toBeVisible()
    expect(pdfText(pdf)).toMatch(/Session 1: The ford.*1 Damage.*They cross at dusk.*a cook/s)
    expect(pdfEverything(pdf)).not.toContain('MARKER')

    const markdown = await exportAs(gm, 'GM’s edition', 'Markdown', 'gm.md')
    await expect(gm.page.getByText('Saved gm.md')).toBeVisible()
    expect(readFileSync(markdown, 'utf8')).toMatch(/MARKER one.*MARKER two.*MARKER five/s)
  })

  await test.step('a failed export says why', async () => {
    await exportAs(gm, 'GM’s edition', 'CSV', 'nowhere/log.csv')
    await expect(gm.page.getByRole('alert')).toContainText('there is no such file or folder')
  })

  await test.step('a copy opens as things were, and says that it is one', async () => {
    await gm.button('Close', gm.page.getByRole('dialog')).click()
    await line(gm, /Session 1 begins/).click()
    await tool(gm, 'Open a copy as it was then').click()
    await expect(gm.page.getByText('This is a copy')).toBeVisible()
    await expect(gm.log).toContainText('Session 1 begins')
    await expect(gm.log).not.toContainText('They cross at dusk')
    expect(gm.cli('export', 'Test.bothy', 'log').stdout).toContain('They cross at dusk')
  })
})

test('a long log scrolls to its start, and the command line exports it', async ({ gm }) => {
  const lines = Array.from({ length: 400 }, (_, n) => `log Line ${n + 1}.`)
  gm.cli('new', 'long.bothy', '--ruleset', 'skirmish')
  gm.cli('do', 'long.bothy', ...lines, 'start session', 'log Shared.', 'note MARKER')
  await gm.launch(gm.path('long.bothy'))
  await gm.goTo('Journal')

  await test.step('only a few screenfuls are ever on the page', async () => {
    await expect(line(gm, /Shared/)).toBeInViewport()
    await expect(async () => {
      await storyOf(gm).evaluate((story) => story.scrollTo(0, 0))
      await expect(line(gm, /Line 1\./)).toBeInViewport({ timeout: 100 })
    }).toPass({ intervals: [0] })
    expect(await line(gm, /./).count()).toBeLessThanOrEqual(120)
    await gm.button('Jump to the latest').click()
    await expect(line(gm, /Shared/)).toBeInViewport()
  })

  await test.step('the command line reads the file while the app has it open', () => {
    const exporting = (...args: string[]) => gm.cli('export', 'long.bothy', 'log', ...args)
    expect(exporting('--format', 'markdown').stdout).toMatch(/Line 400\..*MARKER/s)
    exporting('--players', '--session', '1', '-o', 'one.pdf')
    expect(pdfText(gm.path('one.pdf'))).toContain('Shared.')
    expect(pdfEverything(gm.path('one.pdf'))).not.toMatch(/MARKER|Line 400/)

    const table = gm.cli('export', 'long.bothy', 'creatures', '--cast', 'bestiary')
    expect(table.stdout, table.stderr).toMatch(/^\ufeff?Name,.*Goblin/s)
    const whole = gm.cli('export', 'long.bothy', 'campaign', '--format', 'json').stdout
    expect(JSON.stringify(JSON.parse(whole))).toContain('Line 400.')
    expect(gm.cli('export', 'long.bothy', 'campaign', '--players').stderr).toContain('Only the log')

    const files = readdirSync(gm.folder)
    for (const [complaint, ...args] of [
      ['There is no session 9', '--session', '9', '-o', 'nine.md'],
      ['“docx” is not a format', '--format', 'docx', '-o', 'log.docx'],
      ['is the campaign itself', '-o', 'long.bothy'],
    ]) {
      expect(exporting(...args)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining(complaint!),
      })
    }
    expect(readdirSync(gm.folder)).toEqual(files)
  })
})
