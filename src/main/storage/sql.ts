import type { Database, Statement } from 'better-sqlite3'

/** Gives the statement for a piece of SQL, preparing each only once. */
export type Sql = <Row = unknown>(source: string) => Statement<unknown[], Row>

export function statements(db: Database): Sql {
  const prepared = new Map<string, Statement>()
  return <Row>(source: string) => {
    if (!prepared.has(source)) prepared.set(source, db.prepare(source))
    return prepared.get(source) as Statement<unknown[], Row>
  }
}
