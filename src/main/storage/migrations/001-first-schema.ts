import type { Database } from 'better-sqlite3'

const SEARCH = `content='', contentless_delete=1, prefix='2 3',
  tokenize='unicode61 remove_diacritics 2'`

export function firstSchema(db: Database): void {
  db.exec(`
    -- One row. Steps up to and including "head" stand; later ones are undone.
    CREATE TABLE campaign (
      id TEXT NOT NULL,
      ruleset TEXT NOT NULL,
      head INTEGER NOT NULL
    ) STRICT;

    CREATE TABLE records (
      seq INTEGER PRIMARY KEY,
      kind TEXT NOT NULL,
      id TEXT NOT NULL,
      parent TEXT NOT NULL,
      data TEXT NOT NULL,
      words TEXT,
      UNIQUE (kind, id)
    ) STRICT;
    CREATE INDEX records_by_parent ON records (kind, parent, id);
    CREATE VIRTUAL TABLE record_search USING fts5 (words, ${SEARCH});

    CREATE TABLE steps (
      id INTEGER PRIMARY KEY,
      label TEXT NOT NULL,
      call TEXT,
      id_prefix TEXT NOT NULL,
      changes TEXT NOT NULL
    ) STRICT;

    CREATE TABLE log (
      id INTEGER PRIMARY KEY,
      step INTEGER NOT NULL,
      at INTEGER NOT NULL,
      kind TEXT NOT NULL,
      session_id TEXT,
      fight_id TEXT,
      data TEXT NOT NULL
    ) STRICT;
    CREATE INDEX log_by_step ON log (step);
    CREATE INDEX log_by_time ON log (at);
    CREATE INDEX log_by_session ON log (session_id);
    CREATE VIRTUAL TABLE log_search USING fts5 (words, tags, ${SEARCH});

    CREATE TABLE pictures (
      hash TEXT PRIMARY KEY,
      type TEXT NOT NULL,
      width INTEGER NOT NULL,
      height INTEGER NOT NULL
    ) STRICT;

    CREATE TABLE picture_chunks (
      hash TEXT NOT NULL REFERENCES pictures ON DELETE CASCADE,
      position INTEGER NOT NULL,
      bytes BLOB NOT NULL,
      PRIMARY KEY (hash, position)
    ) STRICT;

    CREATE TABLE picture_tiles (
      hash TEXT NOT NULL REFERENCES pictures ON DELETE CASCADE,
      level INTEGER NOT NULL,
      x INTEGER NOT NULL,
      y INTEGER NOT NULL,
      bytes BLOB NOT NULL,
      PRIMARY KEY (hash, level, x, y)
    ) STRICT;
  `)
}
