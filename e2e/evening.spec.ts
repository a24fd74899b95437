import { readFileSync } from 'node:fs'
import { expect, test } from './support/gm'
import type { Gm } from './support/gm'
import { pdfText } from './support/pdf'
import { savePdf } from './support/printing'
import { exportLog, recruit } from './support/scenes'

const token = (gm: Gm, name: string) => gm.button(`${name}’s token`)

/** Attacker, target, dice, Enter. */
async function attack(gm: Gm, attacker: string, target: string, dice: string) {
  await token(gm, attacker).click()
  await token(gm, target).click()
  await expect(gm.resolver.getByLabel('Attack: dice showed')).toBeFocused()
  await gm.page.keyboard.type(dice)
  await gm.page.keyboard.press('Enter')
  await expect(gm.resolver).toBeHidden()
}

async function dragTowards(gm: Gm, name: string, cells: number) {
  const { x, y, width, height } = (await token(gm, name).boundingBox())!
  await gm.page.mouse.move(x + width / 2, y + height / 2)
  await gm.page.mouse.down()
  await gm.page.mouse.move(x + width / 2 + cells * width, y + height / 2, { steps: 6 })
  await gm.page.mouse.up()
}

const expectCards = async (gm: Gm, cards: Record<string, RegExp>) => {
  for (const [name, numbers] of Object.entries(cards))
    await expect(gm.card(name)).toContainText(numbers)
}

test('a GM plays a BIND evening from start to finish', async ({ gm }) => {
  await gm.newCampaign('BIND', 'The Edge')
  const slots = (name: string, label: RegExp) => gm.card(name).getByRole('img', { name: label })

  await test.step('a troupe of four, with Weight in their HP slots', async () => {
    const arms = { Weapon: 'longsword', Armour: 'partial leather' }
    await recruit(gm, 'Marl', {
      Race: 'Human',
      Strength: 1,
      Dexterity: 1,
      Melee: 1,
      ...arms,
      Rations: 3,
    })
    await recruit(gm, 'Ysolt', { Race: 'Elf', Wits: 1, Weapon: 'dagger', Rations: 3 })
    await recruit(gm, 'Pib', { Race: 'Gnome', Strength: -1, Rations: 2 })
    await recruit(gm, 'Hask', { Race: 'Gnoll', Strength: 2, Weapon: 'spear', Rations: 3 })
    await expect(slots('Marl', /longsword/i)).toHaveCount(2)
    await expect(slots('Marl', /ration/i)).toHaveCount(3)
    await expectCards(gm, { Marl: /−1.*HP\s*7\/7/, Hask: /HP\s*8\/8/ })
    await expect(gm.card('Hask')).not.toContainText('−')
  })

  await test.step('three days on the road', async () => {
    await gm.goTo('Road')
    await gm.button('End Interval').click()
    await gm.resolver.getByLabel('Miles', { exact: true }).fill('7')
    await gm.apply()
    await gm.type('march 7')
    await expectCards(gm, { Marl: /EP\s*2/, Ysolt: /−1.*EP\s*4/, Hask: /−1.*EP\s*4/ })
    await expect(slots('Ysolt', /EP|Exhaustion/)).toHaveCount(4)

    for (const line of ['rest', 'rest']) await gm.type(line)
    await expectCards(gm, { Marl: /EP\s*0.*2 d/, Ysolt: /EP\s*2.*2 d/, Pib: /EP\s*2.*1 d/ })
    for (const miles of [5, 6]) {
      for (const line of [`march ${miles}`, 'march 5', 'rest', 'rest']) await gm.type(line)
    }
    await expect(gm.page.getByRole('banner')).toContainText('Yonders 4')
    await expectCards(gm, {
      Marl: /HP\s*7\/7.*EP\s*0.*0 d/,
      Ysolt: /HP\s*6\/6.*EP\s*0/,
      Pib: /HP\s*4\/5/,
    })
    await expect(slots('Pib', /wound/i)).toHaveCount(1)
  })

  await test.step('checks with real dice', async () => {
    const outcomes = {
      10: 'totals 11 against TN 9: the prize, Margin 2',
      '4+4': 'totals 9 against TN 9: a tie',
      '=6': 'totals 6 against TN 9: the danger',
    }
    for (const [dice, outcome] of Object.entries(outcomes)) {
      await gm.type('ysolt wits vigilance 9')
      await gm.dice(dice)
      await gm.apply()
      await expect(gm.log).toContainText(`Ysolt ${outcome}`)
      await gm.button('Done', gm.side).click()
    }
  })

  await test.step('goblins, on hexes and then on squares', async () => {
    await gm.goTo('Battle')
    await gm.button('New hex map').click()
    await gm.goTo('Bestiary')
    await gm.page.getByLabel('Search the bestiary').fill('goblin')
    await gm.page.keyboard.press('Enter')
    await expect(gm.statBlock('Goblin')).toContainText(/AP\s*3\s*Att\s*11\s*Dam\s*1D6/)
    await gm.side.getByLabel('How many').fill('2')
    await gm.button('Bring into play').click()
    await expect(token(gm, 'Goblin 2')).toBeVisible()
    await expect(gm.page.getByRole('main')).toContainText('1 hex = 1 step')

    await gm.button('Start a fight').click()
    await dragTowards(gm, 'Ysolt', -2)
    await expect(gm.log).toContainText('Ysolt moves 2 steps')

    await gm.button(/^Maps/).click()
    await gm.button('New square map').click()
    await expect(gm.page.getByRole('main')).toContainText('1 square = 1 step')
    await expect(token(gm, 'Goblin 2')).toBeVisible()
  })

  await test.step('a round of fighting', async () => {
    await expect(gm.button('Hask 3 AP', gm.tracker)).toBeVisible()
    await dragTowards(gm, 'Hask', 3)
    await expect(gm.log).toContainText('Hask moves 3 steps')
    await expect(gm.button('Hask 2 AP', gm.tracker)).toBeVisible()
    // Whoever has moved is still in hand, and would attack the next opponent clicked.
    await gm.page.keyboard.press('Escape')

    // 6 + 4 falls one short of Att 11: leather stops 3 of the 6 Damage, and luck the rest.
    await attack(gm, 'Goblin 1', 'Marl', '6 6')
    await expectCards(gm, { Marl: /HP\s*7\/7\s*FP\s*2/ })
    // Three short gets round Covering 3, and the wound leaves him overloaded.
    await attack(gm, 'Goblin 2', 'Marl', '4 5')
    await expect(gm.log).toContainText('Goblin 2 lands a Vitals Shot on Marl')
    await expectCards(gm, { Marl: /−1.*HP\s*4\/7\s*FP\s*0/ })
    await expect(gm.button('Marl −1 AP', gm.tracker)).toBeVisible()
    await attack(gm, 'Hask', 'Goblin 1', '10 2')
    await expect(gm.log).toContainText('Goblin 1 falls')
    await gm.page.keyboard.press('n')
    await expect(gm.tracker).toContainText('Round 2')
  })

  await test.step('a mistake is undone, and all is as it was after a restart', async () => {
    await gm.type('pib -3 hp')
    await expectCards(gm, { Pib: /HP\s*1\/5/ })
    await gm.button('Undo Set Pib’s HP').click()
    await expectCards(gm, { Pib: /HP\s*4\/5/ })

    const screen = () =>
      Promise.all(
        [gm.page.getByRole('region', { name: 'Troupe' }), gm.tracker, gm.log].map((part) =>
          part.innerText(),
        ),
      )
    await expect(gm.log).not.toContainText('Pib: HP set')
    const before = await screen()
    await gm.restart()
    await expect.poll(screen).toEqual(before)
    await expect(token(gm, 'Goblin 2')).toBeVisible()
    await expect(gm.button('Redo Set Pib’s HP')).toBeEnabled()
  })

  await test.step('the log as Markdown, and a stat block and a handout as PDF', async () => {
    const log = readFileSync(await exportLog(gm, 'Markdown', 'log.md'), 'utf8').replaceAll('**', '')
    for (const words of [
      'Yonders 3',
      '2 quiet days: 24 miles',
      'the prize, Margin 2',
      'Vitals Shot on Marl',
      'Goblin 1 falls',
    ]) {
      expect(log).toContain(words)
    }
    expect(log).not.toContain('Pib: HP set')

    await token(gm, 'Goblin 2').click()
    await gm.button('Print this stat block', gm.statBlock('Goblin 2')).click()
    expect(pdfText(await savePdf(gm, 'goblin.pdf'))).toMatch(/Goblin 2.*javelin.*1D6/s)

    await gm.goTo('Handouts')
    await gm.button('Write a handout').click()
    await gm.page.getByRole('textbox', { name: 'Title', exact: true }).fill('A warning')
    await gm.page
      .getByRole('textbox', { name: 'Text', exact: true })
      .fill('Keep to the road after dark.')
    await gm.button('Print…').click()
    expect(pdfText(await savePdf(gm, 'handout.pdf'))).toMatch(
      /A warning.*Keep to the road after dark\./s,
    )
  })
})
