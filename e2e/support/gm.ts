import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import type { ElectronApplication, Locator, Page } from '@playwright/test'
import { launchApp, runCli } from './launch'

/** A GM at the real app, with a folder of their own. */
export class Gm {
  readonly folder = mkdtempSync(join(tmpdir(), 'bothy-'))
  /** Errors in any window. A test that leaves one fails. */
  readonly errors: string[] = []
  /** A packaged app to run, in place of the checkout. */
  program?: string
  app!: ElectronApplication
  page!: Page
  private isRunning = false

  async launch(...args: string[]) {
    this.app = await launchApp(this.folder, args, this.program)
    this.isRunning = true
    this.app.context().on('weberror', (error) => this.errors.push(String(error.error().stack)))
    this.app.context().on('console', (message) => {
      if (message.type() === 'error') this.errors.push(message.text())
    })
    this.page = await this.app.firstWindow()
    // Tests share a screen, whose real pointer would stray into whichever window was uncovered.
    await this.app.evaluate(({ app, BrowserWindow }) => {
      for (const window of BrowserWindow.getAllWindows()) window.setIgnoreMouseEvents(true)
      app.on('browser-window-created', (_event, window) => window.setIgnoreMouseEvents(true))
    })
    await this.resize(1366, 768)
  }

  async quit() {
    if (this.isRunning) await this.app.close()
    this.isRunning = false
  }

  /** As a power cut would. */
  async kill() {
    const app = this.app.process()
    const exited = once(app, 'exit')
    app.kill('SIGKILL')
    await exited
    this.isRunning = false
  }

  async restart() {
    await this.quit()
    await this.launch()
  }

  /** Launches, and opens a ruleset's sample from the welcome screen. */
  async openSample(ruleset: string) {
    await this.launch()
    await this.button(`${ruleset} sample`).click()
    await this.putFirstPageAway()
  }

  /** A sample opens with a page pinned. */
  async putFirstPageAway() {
    await this.button('Pin the page').click()
    await this.button('Close the page').click()
    await expect(this.button('Close the page')).toBeHidden()
  }

  /** Launches, and starts an empty campaign from the welcome screen. */
  async newCampaign(ruleset: string, name = 'Test') {
    await this.launch()
    await this.button('New campaign').click()
    await this.page.getByRole('textbox', { name: 'Name' }).fill(name)
    await this.page.getByRole('radio', { name: ruleset }).check()
    await this.button('Start').click()
    await expect(this.bar).toBeVisible()
  }

  cli(...args: string[]) {
    return runCli(this.folder, args)
  }

  path(name: string) {
    return join(this.folder, name)
  }

  button(name: string | RegExp, within: Page | Locator = this.page) {
    return within.getByRole('button', { name, exact: true })
  }

  get bar() {
    return this.page.getByRole('textbox', { name: 'Command bar' })
  }

  get resolver() {
    return this.page.getByRole('region', { name: 'Action', exact: true })
  }

  get log() {
    return this.page.getByRole('log', { name: 'Latest in the log' })
  }

  get side() {
    return this.page.getByRole('complementary', { name: 'Selection and action' })
  }

  get tracker() {
    return this.page.getByRole('region', { name: 'Turn order' })
  }

  /** A party card. */
  card(name: string) {
    return this.page.getByRole('article', { name, exact: true })
  }

  statBlock(name: string) {
    return this.page.getByRole('article', { name: `${name}, stat block`, exact: true })
  }

  async goTo(workspace: string) {
    await this.button(workspace, this.page.getByRole('navigation', { name: 'Workspaces' })).click()
  }

  /** Types a line on the command bar. The action may then wait in the resolver. */
  async type(line: string) {
    await this.bar.fill(line)
    await this.bar.press('Enter')
    await expect(this.bar).toHaveValue('')
  }

  /** Types what the dice showed into the box that is waiting for them. */
  async dice(showed: string | number) {
    const waiting = this.resolver.locator('[data-waiting]').getByLabel(/dice showed$/)
    const box = await waiting.elementHandle()
    await box!.fill(String(showed))
    await expect.poll(() => box!.evaluate((input) => !input.closest('[data-waiting]'))).toBe(true)
  }

  async apply() {
    await this.button('Apply', this.resolver).click()
    await expect(this.resolver).toBeHidden()
  }

  async undo() {
    await this.button(/^Undo ./).click()
  }

  /** Chooses an item of the native menu, by its id. */
  async menu(id: string) {
    await this.app.evaluate(
      ({ Menu }, id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.click(),
      id,
    )
  }

  /** The system's file dialogs cannot be driven, so these answer them. */
  async willSaveAs(name: string) {
    const filePath = this.path(name)
    await this.app.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    }, filePath)
    return filePath
  }

  async willOpen(...filePaths: string[]) {
    await this.app.evaluate(({ dialog }, filePaths) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths })
    }, filePaths)
  }

  async theme(name: 'Dark' | 'Light') {
    await this.menu('preferences')
    await this.button(name).click()
    await expect(this.button(name)).toHaveAttribute('aria-pressed', 'true')
    await this.page.keyboard.press('Escape')
    await expect(this.page.getByRole('dialog')).toBeHidden()
  }

  async resize(width: number, height: number) {
    const window = await this.app.browserWindow(this.page)
    await window.evaluate((window, size) => window.setContentSize(size.width, size.height), {
      width,
      height,
    })
  }
}

export const test = base.extend<{ gm: Gm }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this.
  async gm({}, use) {
    const gm = new Gm()
    await use(gm)
    await gm.quit()
    rmSync(gm.folder, { recursive: true, force: true })
    expect(gm.errors).toEqual([])
  },
})

export { expect }
