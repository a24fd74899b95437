import { utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '@main/campaign/testing/campaigns'
import { systemOf } from '@shared/system'
import { lock } from './lock'

/** A campaign whose lock, written that many seconds ago, names a process that is running. */
function locked(age: number) {
  const path = join(scratchFolder(), 'road.bothy')
  writeFileSync(`${path}.lock`, String(process.pid))
  utimesSync(`${path}.lock`, new Date(), new Date(Date.now() - age * 1000))
  return path
}

/** Windows, with a stand-in for PowerShell that prints this. */
const windows = (printed: string) => ({
  ...systemOf({ platform: 'win32', env: {} }),
  startTimeCommand: () => [process.execPath, '-p', JSON.stringify(printed)],
})

const secondsAgo = (age) => new Date(Date.now() - age * 1000).toISOString().replace('Z', '0000Z')

test('a lock from before a restart is taken over, though its process id is in use', () => {
  expect(() => lock(locked(1e9), systemOf({ platform: 'linux', env: {} }))).not.toThrow()
})

test('on Windows, whose uptime runs on, so is one older than its process', () => {
  expect(() => lock(locked(8), windows(secondsAgo(1)))).not.toThrow()
  expect(() => lock(locked(1), windows(secondsAgo(8)))).toThrow('already open')
  expect(() => lock(locked(1), windows(''))).toThrow('already open')
})
