import { app, Menu } from 'electron'
import { campaignIn } from '@main/host/paths'
import { Shell } from './core/shell'
import { openGmWindow } from './gm-window'
import { listenToGm } from './ipc'
import { showMenu } from './menu'
import { pictureResponse } from './requests/pictures'
import { prepareSession, route } from './core/protocol'

function start(firstFile: string | undefined): Shell {
  const shell = new Shell()
  prepareSession((answer) => shell.whenReadable(answer))
  route('gm', 'picture', ([hash]) => pictureResponse(shell.host.store, hash))
  listenToGm(shell)
  showMenu(shell)

  // The window first: its page loads in another process while the campaign opens in this one.
  shell.window = openGmWindow(shell).on('closed', () => app.quit())
  const path = firstFile ?? shell.settings.last
  if (path) void shell.session.open(path)

  app.on('will-quit', () => shell.shutDown())
  return shell
}

/** Runs the GM's app, or hands the file over if it is running already. */
export function runApp(): void {
  let firstFile = campaignIn(process.argv.slice(1))
  if (!app.requestSingleInstanceLock({ path: firstFile })) return app.quit()
  Menu.setApplicationMenu(null)

  let shell: Shell | undefined
  const bringUp = (path?: string): void => {
    if (!shell) firstFile = path ?? firstFile
    else if (path) void shell.session.open(path)
    if (shell?.window?.isMinimized()) shell.window.restore()
    shell?.window?.focus()
  }
  app.on('second-instance', (_event, _argv, _folder, data) =>
    bringUp((data as { path?: string }).path),
  )
  app.on('open-file', (event, path) => {
    event.preventDefault()
    bringUp(path)
  })
  void app.whenReady().then(() => (shell = start(firstFile)))
}
