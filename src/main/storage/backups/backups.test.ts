import { copyFileSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openCampaign } from '@main/campaign/open'
import { contents, newCampaign, scratchFolder } from '@main/campaign/testing/campaigns'
import { withDatabase } from '../database'
import { rebuild, restorePoints } from './restore'
import { allBackups, picturesIn } from './folder'
import { addBackup, incomingPath, verifyBackup } from './take'
import { MOST_BYTES, worthKeeping } from './prune'

const HOUR = 3_600_000
const NOW = Date.UTC(2030, 0, 1)

function backUp(path: string, folder: string, at: number, spoil?: string) {
  const copy = incomingPath(join(folder, 'id'))
  copyFileSync(path, copy)
  if (spoil) withDatabase(copy, (db) => db.exec(spoil))
  verifyBackup(addBackup(copy, { path, reason: 'Asked for' }, at))
}

test('backups keep each picture once, and restore the campaign whole', () => {
  const campaign = newCampaign('bind', { sample: true })
  const { store } = campaign.dispatcher
  const picture = Buffer.alloc(3_000_000, 'map')
  const hash = store.transaction(() =>
    store.pictures.add(picture, { type: 'image/png', width: 1, height: 1 }),
  )
  const folder = scratchFolder()
  for (const hour of [0, 1]) backUp(store.path, folder, NOW + hour * HOUR)

  const [latest, earlier] = restorePoints(allBackups(folder))
  expect(earlier?.takenAt).toBe(NOW)
  expect(statSync(`${latest!.basePath}.backup`).size).toBeLessThan(picture.length)
  expect(readdirSync(picturesIn(join(folder, 'id')))).toEqual(store.pictures.hashes().sort())

  const path = join(scratchFolder(), 'restored.bothy')
  rebuild(latest!, path)
  const restored = openCampaign(path)
  expect(contents(restored)).toEqual(contents(campaign))
  expect(restored.dispatcher.store.pictures.bytes(hash).equals(picture)).toBe(true)
  restored.close()
})

test('a damaged campaign is not backed up, and costs no good backup', () => {
  const { path } = newCampaign('bind', { sample: true }).dispatcher.store
  const folder = scratchFolder()
  backUp(path, folder, NOW)
  const spoil = "INSERT INTO log (step, at, kind, data) VALUES (0, 0, 'note', '{')"
  expect(() => backUp(path, folder, NOW + 1, spoil)).toThrow('could not be backed up')
  expect(allBackups(folder).map(({ takenAt }) => takenAt)).toEqual([NOW])
  expect(readdirSync(join(folder, 'id'))).toHaveLength(2)
})

test('a copy’s backups push out none of the original’s', () => {
  const tuesday = newCampaign('bind').dispatcher.store.path
  const [thursday, folder] = [join(scratchFolder(), 'Thursday.bothy'), scratchFolder()]
  copyFileSync(tuesday, thursday)
  backUp(tuesday, folder, NOW)
  for (let second = 1; second <= 5; second++) backUp(thursday, folder, NOW + second * 1000)
  expect(allBackups(folder).map(({ path }) => path)).toEqual([
    thursday,
    thursday,
    thursday,
    tuesday,
  ])
})

test('the backup from before an upgrade is never pruned', () => {
  const [{ path }, folder] = [newCampaign('bind').dispatcher.store, scratchFolder()]
  const copy = incomingPath(join(folder, 'id'))
  copyFileSync(path, copy)
  verifyBackup(addBackup(copy, { path, reason: 'Before an upgrade', isPermanent: true }, NOW))
  for (let second = 1; second <= 4; second++) backUp(path, folder, NOW + second * 1000)
  expect(allBackups(folder).map(({ takenAt }) => (takenAt - NOW) / 1000)).toEqual([4, 3, 2, 0])
})

const hourly = (hours: number, traits = {}) =>
  Array.from({ length: hours }, (_, age) => ({
    takenAt: NOW - age * HOUR,
    bytes: 1,
    fullness: 9,
    ...traits,
  }))

test('a year of hourly backups thins to a few dozen that still span it', () => {
  const kept = worthKeeping(hourly(24 * 365), NOW)
  expect(kept.length).toBeLessThan(70)
  expect(kept.slice(0, 24)).toEqual(hourly(24))
  expect(NOW - kept.at(-1)!.takenAt).toBeGreaterThan(24 * 330 * HOUR)
})

test('large backups are thinned to a total size', () => {
  expect(worthKeeping(hourly(20, { bytes: MOST_BYTES / 5 }), NOW)).toHaveLength(5)
})

test('the fullest backup outlives any number of emptied ones', () => {
  const good = { takenAt: NOW - 30 * HOUR, bytes: MOST_BYTES, fullness: 5000 }
  expect(worthKeeping([...hourly(30, { fullness: 2 }), good], NOW)).toContain(good)
})
