import { rmSync } from 'node:fs'
import { expect, test } from './support/gm'
import { recruit } from './support/scenes'

test('typing does only what it names, and none of it is lost', async ({ gm }) => {
  await gm.newCampaign('BIND', 'Road')
  await recruit(gm, 'Wren')
  const { keyboard } = gm.page
  const clock = gm.page.getByRole('banner')
  const lastStep = () => gm.button(/^Undo ./).getAttribute('aria-label')
  const leaveBoxes = () => keyboard.press('Alt+1')

  await test.step('a sentence typed outside any box goes to the command bar', async () => {
    const before = await lastStep()
    for (const sentence of ['ten men', 'i think so', 'check it', '3 5', 'd20']) {
      await leaveBoxes()
      await keyboard.type(sentence, { delay: 15 })
      await expect(gm.bar).toHaveValue(sentence)
      await expect(gm.resolver).toBeHidden()
      await keyboard.press('Escape')
    }
    expect(await lastStep()).toBe(before)
    await keyboard.type('wren -2 hp\n')
    await expect(gm.card('Wren')).toContainText(/HP\s*4/)
    await expect(clock).toContainText('Yonders 1')
  })

  await test.step('the Enter that picks a word in an input method submits nothing', async () => {
    const before = await lastStep()
    const input = await gm.page.context().newCDPSession(gm.page)
    const name = gm.page.getByRole('main').getByLabel('Name', { exact: true })
    await name.selectText()
    await input.send('Input.imeSetComposition', {
      text: 'れん',
      selectionStart: 2,
      selectionEnd: 2,
    })
    await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter' })
    await expect(name).toBeFocused()
    await expect(name).toHaveValue('れん')
    expect(await lastStep()).toBe(before)
    await name.fill('Wren')
  })

  await test.step('a lone key still ends the day', async () => {
    await leaveBoxes()
    await keyboard.press('e')
    await expect(clock).toContainText('Yonders 2')
  })

  await test.step('a slow typist’s first letter is taken back', async () => {
    const before = await lastStep()
    await leaveBoxes()
    await keyboard.press('e')
    await expect(clock).toContainText('Yonders 3')
    await keyboard.type('veryone is prone')
    await expect(gm.bar).toHaveValue('everyone is prone')
    await expect(clock).toContainText('Yonders 2')
    expect(await lastStep()).toBe(before)
    await keyboard.press('Escape')
  })

  await test.step('dice do not overrule an objection', async () => {
    for (const line of ['2 goblins', 'fight', 'wren -9 hp']) await gm.type(line)
    await gm.type('wren attacks goblin 1')
    const overrule = gm.button('Overrule', gm.resolver).first()
    await expect(overrule).toBeFocused()
    await keyboard.type('3 5\n')
    await expect(gm.page.getByText('No dice are wanted yet')).toBeVisible()
    await expect(overrule).toHaveAttribute('aria-pressed', 'false')
    await keyboard.press('Enter')
    await expect(overrule).toHaveAttribute('aria-pressed', 'true')
    await keyboard.press('Escape')
  })

  await test.step('a dialog that opens in mid-sentence is not answered by it', async () => {
    const before = await lastStep()
    const putBack = gm.button('Put it back')
    await keyboard.press('Control+k')
    await keyboard.type('log they')
    rmSync(gm.path('Road.bothy'))
    while (!(await putBack.isVisible())) await keyboard.type('y', { delay: 100 })
    await keyboard.type(' meet the keeper\n')
    await putBack.click()
    await expect(putBack).toBeHidden()
    expect(await lastStep()).toBe(before)
  })

  await test.step('a refused field keeps its text, and closing stores a handout', async () => {
    await gm.goTo('Rules')
    const name = gm.page.getByRole('textbox', { name: 'Campaign name' })
    await name.fill('Long '.repeat(30))
    await name.press('Enter')
    await expect(gm.page.getByRole('alert')).toContainText('Not stored')

    await gm.goTo('Handouts')
    await gm.button('Write a handout').click()
    const text = gm.page.getByRole('textbox', { name: 'Text' })
    await text.fill('Come at dusk')
    await gm.menu('close')
    await gm.willOpen(gm.path('Road.bothy'))
    await gm.button('Open…').click()
    await expect(text).toHaveText('Come at dusk')

    await gm.goTo('Rules')
    await expect(name).toHaveValue('Long '.repeat(30))
    await name.press('Escape')
    await expect(name).toHaveValue('Road')
  })
})
