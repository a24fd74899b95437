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
