import { statSync } from 'node:fs'
import { expect, test } from 'vitest'
import { newCampaign } from '@main/campaign/testing/campaigns'
import { seeded } from '@main/rules/core/dice/random'
import type { Store } from './store'

function change(store: Store, after: string | null) {
  const changes = [{ kind: 'note', id: 'a', before: store.records.one('note', 'a') ?? null, after }]
  store.transaction(() =>
    store.history.append({ label: 'Edit', call: null, idPrefix: 'a', changes }, []),
  )
}

const note = (body: string) => JSON.stringify({ id: 'a', title: 'Long', body })

test('small edits of a long note take little room, and come back whole', () => {
  const { store } = newCampaign('bind').dispatcher
  const random = seeded(1)
  const vocabulary = Array.from({ length: 1500 }, () => random(1e7, 1e12).toString(36))
  const words = Array.from({ length: 5600 }, () => vocabulary[random(0, 1499)])
  const versions = Array.from({ length: 21 }, (_, edit) => {
    words[edit * 250] = 'changed'
    return note(words.join(' '))
  })
  change(store, versions[0]!)
  const { size } = statSync(store.path)
  for (const version of versions.slice(1)) change(store, version)
  // Nearly all of it is the search index, which reuses its pages as it merges.
  expect(statSync(store.path).size - size).toBeLessThan(500_000)

  for (const version of versions.toReversed()) {
    expect(store.records.one('note', 'a')).toBe(version)
    store.transaction(() => store.history.undo())
  }
  expect(store.history.step(store.history.head + 21)?.changes[0]).toMatchObject({
    before: versions[19],
    after: versions[20],
  })
})

test('the sweep spares the pictures of records, of Undo and Redo, and those it is told to', () => {
  const { store } = newCampaign('bind').dispatcher
  const info = { type: 'image/png', width: 1, height: 1 }
  const [current, undoable, redoable, shown] = [1, 2, 3, 4, 5].map((byte) =>
    store.transaction(() => store.pictures.add(Buffer.of(byte), info)),
  )
  const left = (spared: string[]) => (store.sweepPictures(spared), new Set(store.pictures.hashes()))
  for (const hash of [undoable, current, redoable])
    change(store, note(`${hash}${' '.repeat(9000)}`))
  store.transaction(() => store.history.undo())
  expect(left([shown!])).toEqual(new Set([current, undoable, redoable, shown]))

  change(store, null)
  expect(left([])).toEqual(new Set([current, undoable]))
})
