import type { Page } from '@playwright/test'

/** Whatever runs off the side of the window, or makes its panel scroll sideways. */
export const overflows = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('.screen, .screen > *, .workspace, .scrolls, .card, [role=log]')]
      .filter((box) => box.scrollWidth > box.clientWidth + 1)
      .map((box) => `${box.className || box.tagName}: ${box.textContent.slice(0, 60)}`),
  )
