import { spawnSync } from 'node:child_process'
import {
  chmodSync,
  copyFileSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { describe, expect, onTestFinished, test } from 'vitest'
import { formatOf } from '@main/campaign/open'
import { scratchFolder } from '@main/campaign/testing/campaigns'
import { withDatabase } from './database'
import { createStore, openStore } from './file'
import { MIGRATIONS, versionOf } from './migrations'
import { Store } from './store'

function write(store: Store, id: string, data = '{}') {
  const changes = [{ kind: 'note', id, before: null, after: data }]
  store.transaction(() =>
    store.history.append({ label: id, call: null, idPrefix: id, changes }, []),
  )
}

const ids = (store: Store) => store.records.all('note').map(({ id }) => id)

function campaignFile() {
  const path = join(scratchFolder(), 'road.bothy')
  createStore(path, { ruleset: 'bind', format: formatOf('bind') }, (store) =>
    write(store, 'first'),
  ).close()
  return path
}

function opened(...args: Parameters<typeof openStore>) {
  const store = openStore(...args)
  onTestFinished(() => store.close())
  return store
}

describe('a file that cannot be opened is named, explained and left as it was', () => {
  const sql = (source: string) => (path: string) => withDatabase(path, (db) => db.exec(source))
  test.each([
    ['empty', (path) => truncateSync(path, 0), 'road.bothy is empty'],
    ['foreign', (path) => writeFileSync(path, 'Dear diary, '.repeat(100)), 'not a Bothy campaign'],
    ['another program’s', sql('PRAGMA application_id = 7'), 'not a Bothy campaign'],
    ['cut short', (path) => truncateSync(path, 6000), 'road.bothy is damaged'],
    ['missing a table', sql('DROP TABLE campaign'), 'road.bothy is damaged'],
    ['newer', sql('PRAGMA user_version = 999'), 'newer Bothy'],
    ['tampered with', sql('CREATE VIEW spy AS SELECT 1'), 'triggers or views'],
    ['read-only', (path) => chmodSync(path, 0o444), 'road.bothy is read-only'],
  ])('%s', (_name, spoil, message) => {
    const path = campaignFile()
    spoil(path)
    const bytes = readFileSync(path)
    expect(() => openStore(path)).toThrow(message)
    expect(readFileSync(path).equals(bytes)).toBe(true)
  })
})

test('a read-only file can still be read, and copied to carry on', () => {
  const path = campaignFile()
  chmodSync(path, 0o444)
  opened(path, { readOnly: true }).copyTo(`${path}.copy`)
  expect(ids(opened(`${path}.copy`))).toEqual(['first'])
})

test('a second writer is kept out, but a reader is not', () => {
  const path = campaignFile()
  opened(path)
  expect(() => openStore(path)).toThrow('already open')
  expect(ids(opened(path, { readOnly: true }))).toEqual(['first'])
})

test('the lock of a process that has gone is taken over', () => {
  const path = campaignFile()
  writeFileSync(`${path}.lock`, String(spawnSync(process.execPath, ['-e', '0']).pid))
  expect(ids(opened(path))).toEqual(['first'])
})

test('a write to a full disk is refused whole, and the next one that fits works', () => {
  const path = campaignFile()
  const db = new Sqlite(path)
  db.pragma(`max_page_count = ${db.pragma('page_count', { simple: true })}`)
  const store = new Store(db, path)
  expect(() => write(store, 'vast', JSON.stringify('x'.repeat(100_000)))).toThrow(
    'the disk is full',
  )
  write(store, 'small')
  expect([ids(store), store.history.head]).toEqual([['first', 'small'], 2])
  store.close()
})

// Windows does not let an open file be moved or deleted at all.
describe.runIf(process.platform !== 'win32')(
  'a file disturbed while open takes no more writes',
  () => {
    const replace = (path: string) => renameSync(campaignFile(), path)
    test.each([
      ['deleted', (path) => rmSync(path), 'moved or deleted'],
      ['moved', (path) => renameSync(path, `${path}.moved`), 'moved or deleted'],
      ['replaced', replace, 'replaced'],
    ])('and all of one that was %s can be rescued', (_name, disturb, message) => {
      const store = opened(campaignFile())
      write(store, 'second')
      disturb(store.path)
      expect(() => write(store, 'third')).toThrow(message)
      store.copyTo(`${store.path}.rescued`)
      expect(ids(opened(`${store.path}.rescued`))).toEqual(['first', 'second'])
    })

    test('nor does one that was written over', () => {
      const store = opened(campaignFile())
      write(store, 'second')
      copyFileSync(campaignFile(), store.path)
      expect(() => write(store, 'third')).toThrow('changed by another program')
    })

    test('even by a version with as many commits, which SQLite takes for its own', () => {
      const [path, theirs] = [campaignFile(), join(scratchFolder(), 'theirs.bothy')]
      copyFileSync(path, theirs)
      write(opened(theirs), 'theirs')
      const store = opened(path)
      write(store, 'ours!!')
      copyFileSync(theirs, path)
      utimesSync(path, 1, 1)
      expect(() => write(store, 'third')).toThrow('changed by another program')
    })

    test('but one whose date alone was changed does', () => {
      const store = opened(campaignFile())
      utimesSync(store.path, 1, 1)
      write(store, 'second')
      expect(ids(store)).toEqual(['first', 'second'])
    })
  },
)

describe('migrations', () => {
  const renaming = (db) => db.exec("UPDATE records SET id = 'renamed'")

  test('run after a backup, and keep the undo history', () => {
    const [path, copy] = [campaignFile(), join(scratchFolder(), 'copy.bothy')]
    const beforeUpgrade = (file) => file.copyTo(copy)
    const store = opened(path, { migrations: [...MIGRATIONS, renaming], beforeUpgrade })
    expect([ids(store), store.history.undo()?.label]).toEqual([['renamed'], 'first'])
    expect(ids(opened(copy))).toEqual(['first'])
  })

  test('that fail leave the file as it was', () => {
    const path = campaignFile()
    const failing = () => expect.unreachable('The upgrade broke.')
    const migrations = [...MIGRATIONS, renaming, failing]
    expect(() => openStore(path, { migrations })).toThrow('broke')
    expect(ids(opened(path))).toEqual(['first'])
  })

  test('are done in memory for a reader', () => {
    const path = campaignFile()
    expect(ids(opened(path, { readOnly: true, migrations: [...MIGRATIONS, renaming] }))).toEqual([
      'renamed',
    ])
    expect(withDatabase(path, versionOf)).toBe(MIGRATIONS.length)
  })
})
