import { expect, test } from './support/gm'
import { pdfEverything, pdfInfo, pdfPages, pdfRaster, pdfText } from './support/pdf'
import { runsOf } from './support/pixels'
import { printDialog, printed, savePdf } from './support/printing'

const MARKER = 'ZZSECRET'

/** For each: a sample character, a word of the stat block and a heading of the reference. */
const SAMPLES = [
  ['BIND', 'Marl', 'Attack costs', 'Tie Numbers'],
  ['Skirmish', 'Osric', 'Absorb', 'Wear slots'],
  ['Hex Tactics', 'Vesna', 'Parry', 'A turn'],
  ['Realms of Mythos and Madness', 'Ada Quill', 'Madness', 'Madness and Sanity'],
  ['Boot Hill', 'Jed Calloway', 'First shot', 'Brawling'],
]

const times = (text: string, word: string) => text.split(word).length - 1

test('every ruleset prints its cards, sheets, travel sheet and reference', async ({ gm }) => {
  await gm.launch()
  for (const [ruleset, name, stat, table] of SAMPLES) {
    await test.step(ruleset, async () => {
      await gm.button(`${ruleset} sample`).click()
      await gm.card(name).click()
      await gm.button('Print this stat block', gm.statBlock(name)).click()
      await printDialog(gm).getByLabel('Copies of each').fill('20')
      const cards = pdfPages(await savePdf(gm, 'cards.pdf'))
      // A card that was split would leave its name and its numbers on different pages.
      expect(cards.map((page) => times(page, stat))).toEqual(cards.map((page) => times(page, name)))
      expect(times(cards.join(), name)).toBe(20)
      expect(cards.length).toBeGreaterThan(1)
      expect(times(cards[0], name)).toBeGreaterThanOrEqual(6)

      const sheets = pdfPages(await printed(gm, 'Character sheets', 'A blank sheet'))
      expect(sheets[0]).toContain(name)
      expect(sheets[0]).toContain(stat)
      expect(sheets.at(-1)).toMatch(/^NAME/)
      expect(sheets.at(-1)).toContain(stat)

      const travel = pdfPages(await printed(gm, 'Travel sheet'))
      expect(travel).toEqual([expect.stringMatching(new RegExp(`Rations.* ${name} \\d`))])

      const reference = await printed(gm, 'Quick reference', 'For a landscape screen')
      const { inches, paper } = pdfInfo(reference)
      expect(pdfText(reference)).toContain(table)
      expect([paper, inches.width > inches.height]).toEqual(['A4', true])
      await gm.menu('close')
    })
  }
})

test('a troupe’s sheets take coins, and hold none of the Judge’s notes', async ({ gm }) => {
  await gm.openSample('BIND')
  await gm.goTo('Troupe')
  await gm.card('Marl').click()
  for (const field of ['Notes', 'Markers']) {
    await gm.page.getByRole('textbox', { name: field, exact: true }).fill(MARKER)
    await gm.page.keyboard.press('Tab')
  }
  await expect(gm.statBlock('Marl').getByText(MARKER)).toHaveCount(2)
  await gm.type('marl 2 ep')

  const sheets = await printed(gm, 'Character sheets')
  expect(pdfInfo(sheets).pages).toBe(4)
  expect(pdfEverything(sheets)).not.toContain(MARKER)
  // Marl's eighth slot is bare paper from rim to rim, and a US nickel is 21.2 mm across.
  const page = pdfRaster(sheets, 1, 127)
  const millimetres = Array.from({ length: 200 }, (_, y) =>
    runsOf(page, { y: 200 + y }, [255, 255, 255]).map((run) => run / 5),
  )
  expect(millimetres.some((row) => row.filter((mm) => mm > 21.2 && mm < 23).length === 8)).toBe(
    true,
  )

  const travel = await printed(gm, 'Travel sheet')
  expect(pdfText(travel)).toMatch(/Rations Torches Room EP Penalty Marl 3 0 \S+ 2 /)
  expect(pdfEverything(travel)).not.toContain(MARKER)

  const card = await printed(gm, 'Stat block cards', 'Marl')
  expect(pdfEverything(card)).not.toContain(MARKER)
  const mine = await printed(gm, 'Stat block cards', 'Marl', 'With my notes and markers')
  expect(times(pdfText(mine), MARKER)).toBe(2)
})
