import { createHash } from 'node:crypto'
import type { Store } from '@main/storage/store'
import type { PictureFile } from '@shared/map/import'
import { pictureFile } from './pictures'

/** Pictures on their way into a campaign, by the hash that they will be stored under. */
export type CarriedPictures = Map<string, PictureFile>

/** Returns the hash. */
export function carried(pictures: CarriedPictures, bytes: Uint8Array, name = 'It'): string {
  const file = pictureFile(bytes, name)
  const hash = createHash('sha256').update(bytes).digest('hex')
  pictures.set(hash, file)
  return hash
}

export function storePictures(store: Store, pictures: CarriedPictures): void {
  for (const file of pictures.values()) store.pictures.add(file.bytes, file)
}
