import type { Page } from '@playwright/test'
import axe from 'axe-core'

/** What axe finds wrong with a page, a line for each element. */
export async function violations(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source)
  const results = await page.evaluate(() => window['axe'].run({ resultTypes: ['violations'] }))
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
  )
}
