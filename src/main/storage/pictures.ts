import { createHash } from 'node:crypto'
import { topLevel } from '@shared/map/pictures'
import type { Tile } from '@shared/map/pictures'
import type { Sql } from './sql'

export interface PictureInfo {
  /** Such as "image/png". */
  type: string
  width: number
  height: number
}

export interface PictureOperation {
  kind: 'picture'
  hash: string
  info: PictureInfo
  bytes: Uint8Array
}

const CHUNK_BYTES = 1 << 20

/** Pictures never change and are keyed by hash, so records and undo steps hold only that. */
export class Pictures {
  constructor(
    private readonly sql: Sql,
    private readonly made?: (operation: PictureOperation) => void,
  ) {}

  /** Call within a transaction. Returns the hash. */
  add(bytes: Uint8Array, { type, width, height }: PictureInfo): string {
    const hash = createHash('sha256').update(bytes).digest('hex')
    if (this.info(hash)) return hash
    this.sql('INSERT INTO pictures (hash, type, width, height) VALUES (?, ?, ?, ?)').run(
      hash,
      type,
      width,
      height,
    )
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
      const chunk = bytes.subarray(start, start + CHUNK_BYTES)
      this.sql('INSERT INTO picture_chunks VALUES (?, ?, ?)').run(hash, start / CHUNK_BYTES, chunk)
    }
    this.made?.({ kind: 'picture', hash, info: { type, width, height }, bytes })
    return hash
  }

  info(hash: string): PictureInfo | undefined {
    return this.sql<PictureInfo>('SELECT type, width, height FROM pictures WHERE hash = ?').get(
      hash,
    )
  }

  bytes(hash: string): Buffer<ArrayBuffer> {
    const chunks = this.sql<Buffer>(
      'SELECT bytes FROM picture_chunks WHERE hash = ? ORDER BY position',
    )
    return Buffer.concat(chunks.pluck().all(hash))
  }

  /** Numbered from 0. */
  chunk(hash: string, position: number): Buffer | undefined {
    return this.sql<Buffer>('SELECT bytes FROM picture_chunks WHERE hash = ? AND position = ?')
      .pluck()
      .get(hash, position)
  }

  tile(hash: string, { level, x, y }: Tile): Buffer<ArrayBuffer> | undefined {
    return this.sql<Buffer<ArrayBuffer>>(
      'SELECT bytes FROM picture_tiles WHERE hash = ? AND level = ? AND x = ? AND y = ?',
    )
      .pluck()
      .get(hash, level, x, y)
  }

  keepTile(hash: string, { level, x, y }: Tile, bytes: Uint8Array): void {
    const insert = 'INSERT OR REPLACE INTO picture_tiles VALUES (?, ?, ?, ?, ?)'
    this.sql(insert).run(hash, level, x, y, bytes)
  }

  /** The top tile is cut last, so cutting that was interrupted is begun again. */
  isCut(hash: string): boolean {
    const info = this.info(hash)
    return info !== undefined && !!this.tile(hash, { level: topLevel(info), x: 0, y: 0 })
  }

  hashes(): string[] {
    return this.sql<string>('SELECT hash FROM pictures').pluck().all()
  }
}
