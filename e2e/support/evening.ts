/** The parts of an evening that are the same in any ruleset. */
import { readFileSync } from 'node:fs'
import { expect } from './gm'
import type { Gm } from './gm'
import { pdfText } from './pdf'
import { savePdf } from './printing'
import { exportLog } from './scenes'

/** Makes characters with one of the ruleset's buttons, taking its defaults, by keyboard alone. */
export async function makeParty(gm: Gm, maker: string, names: string[]) {
  await gm.button(maker).focus()
  for (const name of names) {
    await gm.page.keyboard.press('Enter')
    await expect(gm.resolver.getByLabel('Name')).toBeFocused()
    await gm.page.keyboard.type(name)
    await gm.page.keyboard.press('Enter')
    await expect(gm.page.getByRole('region', { name: `${name}, sheet` })).toBeVisible()
    await expect(gm.button(maker)).toBeFocused()
  }
}

/** Puts the selected creature in an encounter, and waits for the first figures. */
export async function forecastSelected(gm: Gm) {
  await gm.button('Add to an encounter').click()
  await expect(gm.page.getByLabel('They win')).toHaveText(/\d%/)
}

/** Ends the session. Gives the words of its log as exported, and of one sheet as printed. */
export async function packUp(gm: Gm, name: string) {
  await gm.type('end session')
  await gm.apply()
  await expect(gm.log).toContainText('Session 1 ends')
  const log = readFileSync(await exportLog(gm, 'Markdown', 'log.md'), 'utf8').replaceAll('**', '')
  await gm.page.keyboard.press('Control+3')
  await gm.button(name, gm.card(name)).click()
  await expect(gm.page.getByRole('region', { name: `${name}, sheet` })).toBeVisible()
  await gm.button('Print the sheet…').click()
  return { log, sheet: pdfText(await savePdf(gm, 'sheet.pdf')) }
}
