import { readdirSync, writeFileSync } from 'node:fs'
import { violations } from './support/axe'
import { expect, test } from './support/gm'
import type { Gm } from './support/gm'
import { pdfEverything, pdfFonts, pdfInfo, pdfPages, pdfPictures } from './support/pdf'
import { pdfRaster, pdfText } from './support/pdf'
import { inkOn, pictureOf, pixelsOf } from './support/pixels'
import type { Colour } from './support/pixels'
import { printDialog, savePdf } from './support/printing'

const MARKER = 'ZZSECRET'
const SHOWN: Colour = [0, 160, 0]
const HIDDEN: Colour = [255, 0, 255]

const box = (gm: Gm, name: string) => gm.page.getByRole('textbox', { name, exact: true })

async function addPicture(gm: Gm, name: string, bytes: Buffer) {
  writeFileSync(gm.path(name), bytes)
  await gm.willOpen(gm.path(name))
  const pictures = gm.page.getByRole('region', { name: 'What the players get' }).locator('img')
  const before = await pictures.count()
  await gm.button('Picture…').click()
  await expect(pictures).toHaveCount(before + 1)
}

/** A photograph with the marker in a comment, where a camera would put its notes. */
async function annotatedJpeg(gm: Gm) {
  const png = pictureOf(40, 40, () => SHOWN).toString('base64')
  const jpeg = Buffer.from(
    await gm.app.evaluate(
      ({ nativeImage }, png) =>
        nativeImage.createFromBuffer(Buffer.from(png, 'base64')).toJPEG(90).toString('base64'),
      png,
    ),
    'base64',
  )
  const afterHeader = 4 + jpeg.readUInt16BE(4)
  const comment = Buffer.concat([Buffer.of(0xff, 0xfe, 0, MARKER.length + 2), Buffer.from(MARKER)])
  return Buffer.concat([jpeg.subarray(0, afterHeader), comment, jpeg.subarray(afterHeader)])
}

/** The system's print dialog cannot be driven, so this answers it. */
const printerWillSay = (gm: Gm, isSent: boolean, reason = '') =>
  gm.app.evaluate(
    ({ app }, [isSent, reason]) =>
      void app.once('web-contents-created', (_event, pages) => {
        pages.print = (_options, done) => done!(isSent, reason)
      }),
    [isSent, reason] as const,
  )

/** Holds the next PDF back until another is begun, and gives a way to ask how it is getting on. */
async function holdNextPdf(gm: Gm) {
  const held = await gm.app.evaluateHandle(({ app }) => {
    const held = { state: 'awaited' }
    app.once('web-contents-created', (_event, pages) => {
      const printToPDF = pages.printToPDF.bind(pages)
      pages.printToPDF = async (options) => {
        held.state = 'printing'
        await new Promise((begun) => app.once('browser-window-created', () => setImmediate(begun)))
        return printToPDF(options).finally(() => (held.state = 'finished'))
      }
    })
    return held
  })
  return () => held.evaluate(({ state }) => state)
}

test('a GM writes a letter, prints it for each player and hands it over', async ({ gm }) => {
  await gm.newCampaign('BIND')
  await gm.goTo('Handouts')
  await gm.button('Write a handout').click()
  await expect(box(gm, 'Title')).toBeFocused()
  await gm.page.keyboard.press('Enter')
  await expect(box(gm, 'Text')).toBeFocused()
  const print = () => gm.button('Print…').click()
  const dialog = printDialog(gm)

  await test.step('it holds the words and pictures, and no secret anywhere', async () => {
    await box(gm, 'Title').fill(`${MARKER} forgery`)
    await gm.page.getByLabel('Show the title').uncheck()
    await gm.page.getByLabel('Style').selectOption('Letter')
    await gm.page.getByLabel('Size').selectOption('Quarter page')
    await box(gm, 'Text').fill(
      [
        `Meet [[${MARKER}|a friend]] at the **ford**, Zoë. %%${MARKER}%%`,
        `<b>Come</b> [alone](https://example.invalid/${MARKER}).`,
        `> [!secret] ${MARKER}`,
        '',
      ].join('\n\n'),
    )
    await addPicture(gm, `${MARKER}.jpg`, await annotatedJpeg(gm))
    const halfClear = pictureOf(40, 40, (x) => (x < 20 ? SHOWN : ([...HIDDEN, 0] as Colour)))
    await addPicture(gm, 'seal.png', halfClear)

    await print()
    await dialog.getByLabel('Copies of each').fill('5')
    await expect(dialog.getByRole('status')).toHaveText('2 pages')
    await expect(dialog.getByRole('img', { name: 'Page 2' })).toBeVisible()
    expect(await violations(gm.page)).toEqual([])
    const pdf = await savePdf(gm, 'letter.pdf')

    const words = 'Meet a friend at the ford, Zoë. Come alone.'
    expect(pdfPages(pdf).map((page) => page.split(words).length - 1)).toEqual([4, 1])
    expect(pdfInfo(pdf)).toMatchObject({ title: 'Letter', paper: 'A4' })
    expect(pdfFonts(pdf)).toContainEqual({ name: expect.stringMatching(/FELL/i), isEmbedded: true })
    expect(pdfEverything(pdf)).not.toContain(MARKER)
    expect(pixelsOf(pdfPictures(pdf), SHOWN)).toBeGreaterThan(2000)
    expect(pixelsOf(pdfPictures(pdf), HIDDEN)).toBe(0)
  })

  await test.step('saving ink leaves the paper bare', async () => {
    // Cutting short a PDF that has been overtaken would make every later one fail.
    const overtaken = await holdNextPdf(gm)
    await print()
    await expect.poll(overtaken).toBe('printing')
    await dialog.getByLabel('Copies of each').fill('4')
    await expect.poll(overtaken).toBe('finished')
    await dialog.getByLabel('Save ink').check()
    await gm.button('Letter', dialog).click()
    await expect(gm.button('Letter', dialog)).toHaveAttribute('aria-pressed', 'true')
    const pdf = await savePdf(gm, 'bare.pdf')
    expect(pdfInfo(pdf)).toMatchObject({ paper: 'letter', pages: 1 })
    expect(inkOn(pdfRaster(pdf, 1, 30))).toBeLessThan(
      inkOn(pdfRaster(gm.path('letter.pdf'), 1, 30)) / 3,
    )
  })

  await test.step('a long one runs on, and a failure says why', async () => {
    const lines = Array.from({ length: 70 }, (_, line) => `Line ${line + 1} of the confession.`)
    await box(gm, 'Text').fill(lines.join('\n\n'))
    await print()
    await gm.willSaveAs('no such folder/long.pdf')
    await gm.button('Save as PDF…').click()
    await expect(dialog.getByRole('alert')).toContainText('there is no such file or folder')
    await printerWillSay(gm, false, 'no printer')
    await gm.button('Print…', dialog).click()
    await expect(dialog.getByRole('alert')).toContainText('Could not print (no printer)')

    const pdf = await savePdf(gm, 'long.pdf')
    expect(pdfInfo(pdf).pages).toBeGreaterThan(1)
    expect(pdfText(pdf)).toBe(lines.join(' '))
    expect(readdirSync(gm.folder).filter((name) => name.includes('partial'))).toEqual([])
  })

  await test.step('the log notes it, and Undo takes it back', async () => {
    await gm.button('Hand it over').click()
    await expect(gm.log).toContainText('The players are given a letter.')
    await expect(gm.side).toContainText('Letter · given')
    await gm.undo()
    await expect(gm.side).toContainText('Letter · not given yet')
    await gm.undo()
    await expect(box(gm, 'Text')).toHaveText(/^Meet /)
  })

  await test.step('it can go to the player display instead', async () => {
    const opened = gm.app.waitForEvent('window')
    await gm.button('Show the players').click()
    const display = await opened
    await expect(display.getByText('Meet a friend at the ford, Zoë.')).toBeVisible()
    expect(await display.content()).not.toContain(`${MARKER} forgery`)
    await expect(gm.side).toContainText('Letter · given')
  })
})
