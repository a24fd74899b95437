import { expect, test } from 'vitest'
import { systemOf } from './system'

test.each([
  ['darwin', { XDG_CONFIG_HOME: '/x' }, ['Library', 'Application Support']],
  ['win32', { APPDATA: 'D:\\Roaming' }, ['D:\\Roaming']],
  ['linux', { XDG_CONFIG_HOME: '' }, ['.config']],
  ['linux', { XDG_CONFIG_HOME: '/x' }, ['/x']],
])('on %s %o, data is kept where Electron keeps it', (platform, env, folder) => {
  expect(systemOf({ platform, env }).dataFolder).toEqual(folder)
})

test('only Linux can be without a display', () => {
  const hasDisplay = (platform, env = {}) => systemOf({ platform, env }).hasDisplay
  expect(['darwin', 'win32', 'linux'].map((each) => hasDisplay(each))).toEqual([true, true, false])
  expect(hasDisplay('linux', { WAYLAND_DISPLAY: 'wayland-0' })).toBe(true)
})
