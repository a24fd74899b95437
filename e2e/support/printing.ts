import { writeFileSync } from 'node:fs'
import { expect } from './gm'
import type { Gm } from './gm'

export const printDialog = (gm: Gm) => gm.page.getByRole('dialog', { name: 'Print', exact: true })

/** Saves what the print dialog shows, once it is ready, and gives the file's path. */
export async function savePdf(gm: Gm, name: string) {
  const path = await gm.willSaveAs(name)
  await gm.button('Save as PDF…', printDialog(gm)).click()
  await expect(printDialog(gm)).toBeHidden()
  return path
}

/** Prints one kind of thing from the menu, after ticking these boxes, and gives the PDF's path. */
export async function printed(gm: Gm, kind: string, ...ticks: string[]) {
  await gm.menu('print')
  await gm.button(kind, printDialog(gm)).click()
  for (const tick of ticks) await printDialog(gm).getByLabel(tick, { exact: true }).check()
  return savePdf(gm, `${[kind, ...ticks].join(', ')}.pdf`)
}

/** The same, sent to a printer that holds this paper and puts out a PDF. */
export async function printedOn(gm: Gm, pageSize: string, kind: string, tick: string) {
  await gm.menu('print')
  await gm.button(kind, printDialog(gm)).click()
  await printDialog(gm).getByLabel(tick, { exact: true }).check()
  const sheets = gm.app.evaluate(
    ({ app }, pageSize) =>
      new Promise<string>((resolve) =>
        app.on('web-contents-created', (_event, pages) => {
          pages.print = async ({ landscape }, done) => {
            const pdf = await pages.printToPDF({ pageSize, landscape, printBackground: true })
            resolve(pdf.toString('base64'))
            done(true)
          }
        }),
      ),
    pageSize,
  )
  await gm.button('Print…', printDialog(gm)).click()
  const path = gm.path('printer.pdf')
  writeFileSync(path, await sheets, 'base64')
  await expect(printDialog(gm)).toBeHidden()
  return path
}

/** Makes a request as the window would, for what other tests do with the mouse. */
export const ask = (gm: Gm, name: string, input: unknown) =>
  gm.page.evaluate(
    async ([name, input]) => {
      const { ok, value, message } = await window.bothy.request(name, input)
      if (!ok) throw new Error(message)
      return value instanceof Uint8Array ? value.toBase64() : value
    },
    [name, input],
  )

/** The path of the PDF that the dialog would show, without the wait for its preview. */
export async function proofOf(gm: Gm, kind: string, options: object = {}) {
  const choices = await ask(gm, 'print.choices', { kind })
  const ids = choices.filter(({ isUsual }) => isUsual).map(({ id }) => id)
  const pdf = await ask(gm, 'print.proof', { kind, ids, paper: 'A4', ...options })
  const path = gm.path(`${kind}.pdf`)
  writeFileSync(path, pdf, 'base64')
  return path
}
