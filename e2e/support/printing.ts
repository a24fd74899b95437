import { expect } from './gm'
import type { Gm } from './gm'

export const printDialog = (gm: Gm) => gm.page.getByRole('dialog', { name: 'Print', exact: true })

/** Opens the print dialog from the menu, at one of its kinds: "Tokens". */
export async function startPrinting(gm: Gm, kind: string) {
  await gm.menu('print')
  const dialog = printDialog(gm)
  await gm.button(kind, dialog).click()
  return dialog
}

/** Saves what the print dialog shows, once it is ready, and gives the file's path. */
export async function savePdf(gm: Gm, name: string) {
  const path = await gm.willSaveAs(name)
  await gm.button('Save as PDF…', printDialog(gm)).click()
  await expect(printDialog(gm)).toBeHidden()
  return path
}
