/** Everything that Bothy does differently from one operating system to the next. */

/** Node's `process` is one. */
export interface Environment {
  platform: string
  env: Record<string, string | undefined>
}

export interface System {
  /** macOS has a menu named for the app, and hands it every key that the page leaves alone. */
  hasAppMenu: boolean
  /** macOS's own full screen is slow to come, ignores bounds and leaves a black Space behind. */
  needsSimpleFullScreen: boolean
  /** Wayland neither places a window nor says where it is. */
  knowsWindowPlaces: boolean
  hasDisplay: boolean
  /** What Chromium needs in order to run with no display. */
  headlessFlags: string[]
  /** Where Electron keeps apps' data, as parts of a path from the home folder. */
  dataFolder: string[]
  /** Windows' uptime runs on through Fast Startup, so this asks when a process began instead. */
  startTimeCommand?: (pid: number) => [program: string, ...args: string[]]
}

const USUAL = {
  hasAppMenu: false,
  needsSimpleFullScreen: false,
  knowsWindowPlaces: true,
  hasDisplay: true,
  headlessFlags: [],
}

export function systemOf({ platform, env }: Environment): System {
  if (platform === 'darwin') {
    const dataFolder = ['Library', 'Application Support']
    return { ...USUAL, hasAppMenu: true, needsSimpleFullScreen: true, dataFolder }
  }
  if (platform === 'win32') {
    return {
      ...USUAL,
      dataFolder: env.APPDATA ? [env.APPDATA] : ['AppData', 'Roaming'],
      startTimeCommand: (pid) => [
        'powershell.exe',
        '-NoProfile',
        '-Command',
        `(Get-CimInstance Win32_Process -Filter 'ProcessId=${pid}').CreationDate.ToString('o')`,
      ],
    }
  }
  return {
    ...USUAL,
    knowsWindowPlaces: env.XDG_SESSION_TYPE !== 'wayland',
    hasDisplay: Boolean(env.DISPLAY || env.WAYLAND_DISPLAY),
    headlessFlags: ['--ozone-platform=headless'],
    dataFolder: [env.XDG_CONFIG_HOME || '.config'],
  }
}
