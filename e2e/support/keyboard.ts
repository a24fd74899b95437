/** Playing with no mouse, and with none of Playwright's short cuts to a control. */
import type { Locator } from '@playwright/test'
import { expect } from './gm'
import type { Gm } from './gm'

/** Presses Tab until the control has the cursor. `most` is how far off it may fairly be. */
export async function tabTo(gm: Gm, control: Locator, most = 12) {
  await expect(control).toBeVisible()
  const hasCursor = () => control.evaluate((element) => element === document.activeElement)
  for (let presses = 0; presses < most && !(await hasCursor()); presses++)
    await gm.page.keyboard.press('Tab')
  await expect(control, `within ${most} presses of Tab`).toBeFocused()
}

export async function press(gm: Gm, control: Locator, most?: number) {
  await tabTo(gm, control, most)
  await expect(control).not.toHaveCSS('outline-style', 'none')
  await gm.page.keyboard.press('Enter')
}

export async function enter(gm: Gm, text: string) {
  await gm.page.keyboard.type(text)
  await gm.page.keyboard.press('Enter')
}

/** Types into the dice box, which must already have the cursor, and applies the action. */
export async function enterDice(gm: Gm, dice: string) {
  await expect(gm.resolver.getByLabel(/dice showed$/).first()).toBeFocused()
  await enter(gm, dice)
  await expect(gm.resolver).toBeHidden()
}

/** Applies an action that needs nothing more, after any digits for its first number. */
export async function accept(gm: Gm, digits = '') {
  await expect(gm.button('Apply', gm.resolver)).toBeFocused()
  await enter(gm, digits)
  await expect(gm.resolver).toBeHidden()
}

export async function command(gm: Gm, line: string) {
  await gm.page.keyboard.press('Control+k')
  await enter(gm, line)
  await expect(gm.bar).toHaveValue('')
}

/** Steps the map's cursor from token to token until it is on this one. */
export async function cursorTo(gm: Gm, name: string) {
  const status = gm.page.getByRole('status', { name: 'On the map' })
  await expect(async () => {
    await gm.page.keyboard.press(']')
    expect(await status.textContent()).toContain(name)
  }).toPass({ intervals: [20], timeout: 15_000 })
}
