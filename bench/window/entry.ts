/** Electron's main script for a trial. It is kept small, since launching is one of the trials. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { app, BrowserWindow, Menu } from 'electron'
import { inPage, press } from './page'
import type { Stage } from './page'

export interface Order {
  name: string
  input: unknown
  /** The built app's folder. */
  root: string
  /** What must be drawn before the trial begins. */
  screen: 'bare' | 'road' | 'any'
  /** A page for the bare window in place of its one line, and a campaign to read meanwhile. */
  still?: { page: string; campaign: string }
  resultPath: string
  /** When the process was asked for, by the wall clock. */
  startedAt: number
}

type Trial = (stage: Stage, input: unknown) => unknown

const order: Order = JSON.parse(process.env.BOTHY_BENCH ?? '')
const { root } = order

/** When the screen has been painted, and has then taken a key. */
async function timeUsable(window: BrowserWindow): Promise<number> {
  await inPage(window, order.screen, ({ drawn, find, isUsable }, screen) =>
    drawn(
      {
        bare: () => document.fonts.status === 'loaded',
        road: isUsable,
        any: () => find('[role="log"]'),
      }[screen],
    ),
  )
  const taken = inPage(window, null, async () => {
    await new Promise((resolve) =>
      addEventListener('keyup', resolve, { once: true, capture: true }),
    )
    return Date.now()
  })
  // Input and scripts travel apart, so a key may overtake the listener.
  const strike = setInterval(() => press(window, 'Shift'), 2)
  return taken.finally(() => clearInterval(strike))
}

async function runTrial(window: BrowserWindow): Promise<void> {
  const usableAt = await timeUsable(window)
  const trials = (await import('./trials')) as unknown as Record<string, Trial>
  const stage = { window, launchMs: usableAt - order.startedAt }
  writeFileSync(order.resultPath, JSON.stringify(await trials[order.name]?.(stage, order.input)))
  app.quit()
}

async function openBareWindow(): Promise<void> {
  const { still } = order
  const window = new BrowserWindow({
    width: 1366,
    height: 768,
    useContentSize: true,
    webPreferences: { preload: join(root, 'out', 'preload', 'gm.cjs'), spellcheck: false },
  })
  if (!still) return void window.loadURL('data:text/html,<p>Nothing here</p>')
  void window.loadFile(still.page)
  const { default: Sqlite } = await import('better-sqlite3')
  new Sqlite(still.campaign, { readonly: true }).prepare('SELECT data FROM records').all()
}

app.once('browser-window-created', (_event, window) =>
  window.webContents.once('dom-ready', () =>
    runTrial(window).catch((error: unknown) => {
      console.error(error)
      app.exit(1)
    }),
  ),
)

if (order.screen === 'bare') {
  // It saves Bothy a process, so the floor has it too.
  if (order.still) app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2')
  Menu.setApplicationMenu(null)
  void app.whenReady().then(openBareWindow)
} else {
  // Undocumented, but it is how `electron .` itself starts an app.
  ;(app as unknown as { setAppPath(path: string): void }).setAppPath(root)
  await import(pathToFileURL(join(root, 'out', 'main', 'index.js')).href)
}
