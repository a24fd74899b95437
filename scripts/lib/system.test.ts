import { expect, test } from 'vitest'
import { sandboxFlags } from './sandbox.js'
import { withProxy } from './system.js'

const ubuntu = { platform: 'linux', isRoot: false, hasUserNamespaces: () => false }

test.runIf(process.platform !== 'win32')('Ubuntu’s user is told exactly what to run', () => {
  const helper = `'/home/o'\\''neil/chrome-sandbox'`
  expect(() => sandboxFlags("/home/o'neil/electron", [], ubuntu)).toThrow(
    `sudo chown root:root ${helper} && sudo chmod 4755 ${helper}`,
  )
})

test('the sandbox is turned off for root alone', () => {
  const flags = (traits) => sandboxFlags('/nowhere/electron', [], { ...ubuntu, ...traits })
  expect(flags({ isRoot: true })).toEqual(['--no-sandbox'])
  expect(flags({ hasUserNamespaces: () => true })).toEqual([])
  expect(flags({ platform: 'darwin' })).toEqual([])
})

test.each(['HTTPS_PROXY', 'http_proxy', 'npm_config_https_proxy'])(
  'Electron is downloaded through the proxy in %s',
  (name) => {
    expect(withProxy({ [name]: 'http://proxy.example' })).toMatchObject({
      ELECTRON_GET_USE_PROXY: 'true',
      https_proxy: 'http://proxy.example',
    })
    expect(withProxy({ [name]: '' })).not.toHaveProperty('ELECTRON_GET_USE_PROXY')
  },
)
