/** Things that a GM does in many tests. */
import { expect } from './gm'
import type { Gm } from './gm'

/** Sets a field of the sheet that is open. */
export async function edit(gm: Gm, label: string, value: string | number) {
  const box = gm.page.getByRole('main').getByLabel(label, { exact: true })
  await box.fill(String(value))
  await box.press('Enter')
}

/** Adds a character on the party's tab, and fills in their sheet. */
export async function recruit(gm: Gm, name: string, fields: Record<string, string | number> = {}) {
  await gm.page.keyboard.press('Control+3')
  const naming = gm.page.getByRole('textbox', { name: 'New character’s name' })
  await naming.fill(name)
  await naming.press('Enter')
  await expect(gm.page.getByRole('main').getByLabel('Name', { exact: true })).toHaveValue(name)
  for (const [label, value] of Object.entries(fields)) await edit(gm, label, value)
}

export async function exportLog(gm: Gm, format: string, name: string) {
  const path = await gm.willSaveAs(name)
  await gm.menu('export')
  const dialog = gm.page.getByRole('dialog', { name: 'Export the log' })
  for (const choice of ['Everything', format, 'Save…']) await gm.button(choice, dialog).click()
  await expect(dialog).toBeHidden()
  return path
}
