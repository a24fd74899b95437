import { resolve } from 'node:path'
import { app, Menu } from 'electron'
import { Desk } from './desk'
import { openGmWindow } from './gm-window'
import { listenToGm } from './ipc'
import { showMenu } from './menu'
import { pictureResponse } from './pictures'
import { prepareSession, route } from './protocol'
import { saveSettings } from './settings'

function campaignInArguments(): string | undefined {
  const path = process.argv.slice(1).find((argument) => /\.bothy$/i.test(argument))
  return path && resolve(path)
}

function start(firstFile: string | undefined): Desk {
  const desk = new Desk()
  prepareSession()
  route('gm', 'picture', ([hash]) => pictureResponse(desk.campaign.dispatcher.store, hash))
  listenToGm(desk)
  showMenu(desk)

  // The window first: its page loads in another process while the campaign opens in this one.
  desk.window = openGmWindow(desk).on('closed', () => app.quit())
  const path = firstFile ?? desk.settings.last
  if (path) desk.open(path)

  app.on('will-quit', () => {
    desk.release()
    saveSettings(desk.settings)
  })
  return desk
}

/** Runs the GM's app, or hands the file over if it is running already. */
export function runApp(): void {
  let firstFile = campaignInArguments()
  if (!app.requestSingleInstanceLock({ path: firstFile })) return app.quit()
  Menu.setApplicationMenu(null)

  let desk: Desk | undefined
  const bringUp = (path?: string): void => {
    if (!desk) firstFile = path ?? firstFile
    else if (path) desk.open(path)
    if (desk?.window?.isMinimized()) desk.window.restore()
    desk?.window?.focus()
  }
  app.on('second-instance', (_event, _argv, _folder, data) =>
    bringUp((data as { path?: string }).path),
  )
  app.on('open-file', (event, path) => {
    event.preventDefault()
    bringUp(path)
  })
  void app.whenReady().then(() => (desk = start(firstFile)))
}
