import { app, Menu, webContents } from 'electron'
import type { MenuItemConstructorOptions as Item } from 'electron'
import type { MenuCommand } from '@shared/contract/bridge'
import { systemOf } from '@shared/system'
import type { Shell } from './core/shell'
import { chooseAndOpen } from './requests/app'

const { hasAppMenu } = systemOf(process)

/** The items that need an open campaign. */
const IN_CAMPAIGN = ['close', 'import', 'export', 'export-data', 'print', 'bar', 'display']

const LINE: Item = { type: 'separator' }

/**
 * The page handles these keys itself, since in a text box they mean something else. macOS still
 * hands the menu those that the page leaves alone, and undoes no typing unless the menu does.
 */
const shownOnly = (item: Item, edit?: 'undo' | 'redo'): Item => ({
  ...item,
  registerAccelerator: false,
  click(menuItem, window, event) {
    if (!event?.triggeredByAccelerator) item.click?.(menuItem, window, event)
    else if (edit) webContents.getFocusedWebContents()?.[edit]()
  },
})

function template(shell: Shell): Item[] {
  const command = (label: string, id: MenuCommand, accelerator?: string): Item => ({
    id,
    label,
    accelerator,
    click: () => shell.tell('menu', id),
  })
  const recent = shell.settings.recent.map(({ name, path }) => ({
    label: name.replaceAll('&', '&&'),
    click: () => void shell.session.open(path),
  }))

  return [
    ...(hasAppMenu ? [{ role: 'appMenu' } satisfies Item] : []),
    {
      label: '&File',
      submenu: [
        command('New Campaign…', 'new', 'CmdOrCtrl+N'),
        { label: 'Open…', accelerator: 'CmdOrCtrl+O', click: () => void chooseAndOpen(shell) },
        { label: 'Open Recent', enabled: recent.length > 0, submenu: recent },
        {
          label: 'Close Campaign',
          id: 'close',
          click: () => void shell.closeCampaign(),
        },
        LINE,
        command('Import…', 'import', 'CmdOrCtrl+I'),
        command('Export the Log…', 'export', 'CmdOrCtrl+E'),
        command('Export Creatures or Campaign…', 'export-data'),
        command('Print…', 'print', 'CmdOrCtrl+P'),
        command('Backups…', 'backups'),
        LINE,
        command('Preferences…', 'preferences', 'CmdOrCtrl+,'),
        { role: 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        shownOnly(command('Undo', 'undo', 'CmdOrCtrl+Z'), 'undo'),
        shownOnly(command('Redo', 'redo', 'Shift+CmdOrCtrl+Z'), 'redo'),
        LINE,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
        LINE,
        shownOnly(command('Command Bar', 'bar', 'CmdOrCtrl+K')),
      ],
    },
    {
      label: '&View',
      submenu: [
        command('Player Display', 'display', 'CmdOrCtrl+D'),
        { role: 'togglefullscreen' },
        ...(app.isPackaged ? [] : [{ role: 'toggleDevTools' } satisfies Item]),
      ],
    },
    ...(hasAppMenu ? [{ role: 'windowMenu' } satisfies Item] : []),
    {
      label: '&Help',
      submenu: [command('Keys and Commands', 'shortcuts', 'F1'), command('About Bothy', 'about')],
    },
  ]
}

export function showMenu(shell: Shell): void {
  let listed = ''
  const refresh = (): void => {
    // Building a menu takes most of a frame.
    const recent = JSON.stringify(shell.settings.recent)
    if (recent !== listed) Menu.setApplicationMenu(Menu.buildFromTemplate(template(shell)))
    listed = recent
    for (const id of IN_CAMPAIGN) {
      const item = Menu.getApplicationMenu()?.getMenuItemById(id)
      if (item) item.enabled = shell.session.current !== null
    }
  }
  shell.session.on('opened', refresh)
  shell.session.on('closing', () => setImmediate(refresh))
  refresh()
}
