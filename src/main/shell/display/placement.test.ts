import { expect, test } from 'vitest'
import { systemOf } from '@shared/system'
import { moveTo, screenOfSize, setFullScreen } from './placement'

const display = (label, width, height) => ({ label, size: { width, height }, bounds: { x: 1366 } })
const [laptop, tv] = [display('Laptop', 1366, 768), display('TV', 1920, 1080)]

test.each([
  ['win32', {}, ['setBounds', 'showInactive', 'setFullScreen']],
  ['linux', { XDG_SESSION_TYPE: 'x11' }, ['setBounds', 'showInactive', 'setFullScreen']],
  ['linux', { XDG_SESSION_TYPE: 'wayland' }, ['showInactive', 'setFullScreen']],
  ['darwin', {}, ['setSimpleFullScreen', 'setBounds', 'showInactive', 'setSimpleFullScreen']],
])('on %s %o a screen is filled by %s', (platform, env, expected) => {
  const calls = []
  const window = new Proxy({}, { get: (_, name) => () => void calls.push(name) })
  moveTo(window, tv, systemOf({ platform, env }))
  setFullScreen(window, true, systemOf({ platform, env }))
  expect(calls.filter((name) => name.startsWith('s'))).toEqual(expected)
})

test('a screen known only by its size is named for all that have that size', () => {
  expect(screenOfSize(tv.size, [laptop, tv])).toEqual({ name: 'TV', size: tv.size })
  expect(screenOfSize(tv.size, [tv, display('Desk', 1920, 1080)]).name).toBe('Desk or TV')
})
