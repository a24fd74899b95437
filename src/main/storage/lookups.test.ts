import Sqlite from 'better-sqlite3'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { newCampaign } from '@main/campaign/testing/campaigns'
import { Records } from './records'
import { statements } from './sql'

const IDS = ['a', 'b', 'c']
const NAMES = ['ford', 'mill']

function opened() {
  const { store } = newCampaign('bind').dispatcher
  const db = new Sqlite(store.path)
  onTestFinished(() => void db.close())
  return { store, db }
}

const answersOf = (records: Records) => [
  IDS.map((id) => records.one('token', id) ?? records.one('note', id)),
  records.all('note'),
  NAMES.map((value) => records.withKey({ name: 'name', value })),
  NAMES.map((value) => records.titledWithKey({ name: 'link', value })),
  NAMES.map((id) => records.referringTo({ kind: 'scene', id })),
  NAMES.map((id) => records.referringTo({ kind: 'scene', id }, 'token')),
]

test('what is remembered is what the file holds, after any steps, undos and failures', () => {
  const { store, db } = opened()
  const [id, name] = [fc.constantFrom(...IDS), fc.constantFrom(...NAMES)]
  const record = fc.oneof(
    fc
      .record({ id, title: name, body: name.map((to) => `[[${to}]]`) })
      .map((data) => ({ kind: 'note', id: data.id, after: JSON.stringify(data) })),
    fc
      .record({ id, sceneId: name })
      .map((data) => ({ kind: 'token', id: data.id, after: JSON.stringify(data) })),
    fc.record({ kind: fc.constantFrom('note', 'token'), id, after: fc.constantFrom(null, '{') }),
  )
  const move = fc.record({ record, how: fc.constantFrom('store', 'store', 'undo', 'redo', 'fail') })
  const found = new Set()

  const staysTrue = fc.property(move, ({ record, how }) => {
    const changes = [{ ...record, before: store.records.one(record.kind, record.id) ?? null }]
    const work = () =>
      store.transaction(() => {
        if (how === 'undo' || how === 'redo') return store.history[how]()
        store.history.append({ label: 'Edit', call: null, idPrefix: 'a', changes }, [])
        answersOf(store.records)
        if (how === 'fail') throw new Error('Failed')
      })
    if (how === 'fail') expect(work).toThrow('Failed')
    else work()
    const answers = answersOf(store.records)
    expect(answers).toEqual(answersOf(new Records(statements(db))))
    answers.forEach((answer, place) => answer.flat().some(Boolean) && found.add(place))
  })
  fc.assert(staysTrue, { seed: 1, numRuns: 300 })
  expect(found.size).toBe(answersOf(store.records).length)
})

test('what another program writes is seen at the next turn', async () => {
  const { store, db } = opened()
  expect(store.records.one('note', 'a')).toBeUndefined()
  db.exec(`INSERT INTO records (kind, id, data) VALUES ('note', 'a', '{}')`)
  await Promise.resolve()
  expect(store.records.one('note', 'a')).toBe('{}')
})
