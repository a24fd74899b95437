import type { Database } from 'better-sqlite3'

/** Only the tables. What the records hold is brought up to date by their kinds' upgrades. */
export function indexesAndVersions(db: Database): void {
  db.exec(`
    -- The version of each kind of record, of log entries and of the index. Absent is version 1.
    CREATE TABLE versions (name TEXT PRIMARY KEY, version INTEGER NOT NULL) STRICT, WITHOUT ROWID;

    ALTER TABLE records RENAME TO old_records;
    CREATE TABLE records (
      seq INTEGER PRIMARY KEY,
      kind TEXT NOT NULL,
      id TEXT NOT NULL,
      title TEXT,
      data TEXT NOT NULL,
      UNIQUE (kind, id)
    ) STRICT;
    INSERT INTO records (seq, kind, id, data) SELECT seq, kind, id, data FROM old_records;
    DROP TABLE old_records;

    CREATE TABLE record_keys (
      name TEXT NOT NULL,
      value TEXT NOT NULL,
      seq INTEGER NOT NULL,
      PRIMARY KEY (name, value, seq)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX record_keys_by_record ON record_keys (seq);

    CREATE TABLE record_refs (
      to_kind TEXT NOT NULL,
      to_id TEXT NOT NULL,
      from_kind TEXT NOT NULL,
      seq INTEGER NOT NULL,
      PRIMARY KEY (to_kind, to_id, from_kind, seq)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX record_refs_by_record ON record_refs (seq);

    ALTER TABLE steps RENAME TO old_steps;
    CREATE TABLE steps (
      id INTEGER PRIMARY KEY,
      label TEXT NOT NULL,
      call TEXT,
      id_prefix TEXT NOT NULL,
      base_for TEXT,
      base INTEGER,
      changes ANY NOT NULL
    ) STRICT;
    CREATE INDEX steps_by_base ON steps (base_for) WHERE base_for IS NOT NULL;
    INSERT INTO steps (id, label, call, id_prefix, changes)
    SELECT id, label, call, id_prefix, iif(json_valid(changes), (
      SELECT json_group_array(json_object(
        'kind', value ->> 'kind',
        'id', value ->> 'id',
        'before', value ->> '$.before.data',
        'after', value ->> '$.after.data'
      ) ORDER BY key) FROM json_each(changes)
    ), changes) FROM old_steps;
    DROP TABLE old_steps;

    -- A step by which a picture was known to be in use. The sweep looks only at those with none.
    ALTER TABLE pictures ADD COLUMN used_by INTEGER;
  `)
}
