import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/gm'
import { root } from './support/launch'
import { pdfText } from './support/pdf'
import { savePdf } from './support/printing'
import { exportLog } from './support/scenes'

const PROGRAMS = {
  linux: ['linux-unpacked', 'bothy'],
  win32: ['win-unpacked', 'Bothy.exe'],
  darwin: [
    process.arch === 'arm64' ? 'mac-arm64' : 'mac',
    'Bothy.app',
    'Contents',
    'MacOS',
    'Bothy',
  ],
}

test('the packaged app plays from outside the checkout', async ({ gm }) => {
  // Playwright drives the app through the inspector, which a release has fused off.
  const options = [
    `--config.directories.output=${gm.path('dist')}`,
    '--config.electronFuses.enableNodeCliInspectArguments=true',
  ]
  execFileSync(process.execPath, [join(root, 'scripts', 'package.js'), 'dir', ...options], {
    stdio: 'pipe',
  })
  gm.program = join(gm.path('dist'), ...PROGRAMS[process.platform])

  await gm.openSample('BIND')
  expect(await gm.app.evaluate(({ app }) => app.isPackaged)).toBe(true)
  await gm.type('end day')
  await expect(gm.page.getByRole('banner')).toContainText('Sables 29')

  await gm.goTo('Battle')
  await gm.type('run goblins on the road')
  await gm.button('Forecast', gm.tracker).click()
  await expect(gm.page.getByLabel('They win')).toContainText('%')
  await gm.page.keyboard.press('Escape')
  await gm.type('marl attacks goblin 1')
  await gm.dice('12 6')
  await gm.apply()

  expect(readFileSync(await exportLog(gm, 'Markdown', 'log.md'), 'utf8')).toMatch(
    /Goblin 1\W* falls/,
  )
  await gm.card('Pib').click()
  await gm.button('Print this stat block', gm.statBlock('Pib')).click()
  expect(pdfText(await savePdf(gm, 'pib.pdf'))).toContain('Pib')

  await gm.menu('backups')
  await gm.button('Back up now').click()
  await expect(gm.page.getByRole('row', { name: /Asked for/ })).toBeVisible()
})
