import { expect, test } from './support/gm'
import type { Gm } from './support/gm'
import { pdfEverything, pdfInfo, pdfPages, pdfRaster, pdfText } from './support/pdf'
import { runsOf } from './support/pixels'
import { ask, printDialog, printed, proofOf, savePdf } from './support/printing'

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

async function expectEveryPrintout(gm: Gm, [name, stat, table]: string[]) {
  const choices = await ask(gm, 'print.choices', { kind: 'sheets' })
  const { id } = choices.find(({ label }) => label === name)
  const cards = pdfPages(await proofOf(gm, 'cards', { ids: [id], copies: 20 }))
  // A card that was split would leave its name and its numbers on different pages.
  expect(cards.map((page) => times(page, stat))).toEqual(cards.map((page) => times(page, name)))
  expect(times(cards.join(), name)).toBe(20)
  expect(cards.length).toBeGreaterThan(1)
  expect(times(cards[0], name)).toBeGreaterThanOrEqual(6)

  const sheets = pdfPages(await proofOf(gm, 'sheets', { ids: choices.map(({ id }) => id) }))
  expect(sheets[0]).toContain(name)
  expect(sheets[0]).toContain(stat)
  expect(sheets.at(-1)).toMatch(/^NAME/)
  expect(sheets.at(-1)).toContain(stat)
  // No page may go astray for want of a name at its head.
  const isHeaded = (page: string) => choices.some(({ label }) => page.startsWith(label))
  expect(sheets.slice(0, -1).filter((page) => !isHeaded(page))).toEqual([])

  const travel = pdfPages(await proofOf(gm, 'travel'))
  expect(travel).toEqual([expect.stringMatching(new RegExp(`Rations.* ${name} \\d`))])

  const reference = await proofOf(gm, 'reference', { isLandscape: true })
  const { inches, paper } = pdfInfo(reference)
  expect(pdfText(reference)).toContain(table)
  expect([paper, inches.width > inches.height]).toEqual(['A4', true])
}

test('every ruleset prints its cards, sheets, travel sheet and reference', async ({ gm }) => {
  await gm.launch()
  for (const [ruleset, ...expected] of SAMPLES) {
    await test.step(ruleset, async () => {
      await gm.button(`${ruleset} sample`).click()
      await gm.putFirstPageAway()
      await gm.card(expected[0]).click()
      await expect(gm.button('Print this stat block', gm.statBlock(expected[0]))).toBeVisible()
      await expectEveryPrintout(gm, expected)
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

  const sheets = await printed(gm, 'Character sheets', 'A blank sheet')
  expect(pdfInfo(sheets).pages).toBe(5)
  expect(pdfEverything(sheets)).not.toContain(MARKER)
  // The blank sheet's slots are bare paper from rim to rim, and a US nickel is 21.2 mm across.
  const page = pdfRaster(sheets, 5, 127)
  const millimetres = Array.from({ length: 200 }, (_, y) =>
    runsOf(page, { y: 200 + y }, [255, 255, 255]).map((run) => run / 5),
  )
  expect(millimetres.some((row) => row.filter((mm) => mm > 21.2 && mm < 23).length === 8)).toBe(
    true,
  )

  const travel = await printed(gm, 'Travel sheet')
  expect(pdfText(travel)).toMatch(/Rations Torches Room EP Penalty Marl 3 0 \S+ 2 /)
  expect(pdfEverything(travel)).not.toContain(MARKER)

  const printCard = () => gm.button('Print this stat block', gm.statBlock('Marl')).click()
  await printCard()
  // Enter need not wait for the preview.
  const card = await gm.willSaveAs('card.pdf')
  await expect(gm.button('Save as PDF…')).toBeFocused()
  await gm.page.keyboard.press('Enter')
  await expect(printDialog(gm)).toBeHidden()
  expect(pdfText(card)).toMatch(/^Marl /)
  expect(pdfEverything(card)).not.toContain(MARKER)
  await printCard()
  await printDialog(gm).getByLabel('With my notes, markers and true names').check()
  expect(times(pdfText(await savePdf(gm, 'mine.pdf')), MARKER)).toBe(2)

  await gm.menu('print')
  await gm.button('Quick reference', printDialog(gm)).click()
  await gm.button('None', printDialog(gm)).click()
  for (const tick of ['Tie Numbers', 'For a landscape screen'])
    await printDialog(gm).getByLabel(tick).check()
  const { pages, inches } = pdfInfo(await savePdf(gm, 'screen.pdf'))
  expect([pages, inches.width > inches.height]).toEqual([1, true])
})
