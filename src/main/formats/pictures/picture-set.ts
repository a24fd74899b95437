import { createHash } from 'node:crypto'
import type { Store } from '@main/storage/store'
import type { PictureFile } from '@shared/map/import'
import { pictureFile } from './picture-file'

/** Pictures on their way into a campaign, by the hash that they will be stored under. */
export type PictureSet = Map<string, PictureFile>

/** Returns the hash. */
export function addPicture(pictures: PictureSet, bytes: Uint8Array, name = 'It'): string {
  const file = pictureFile(bytes, name)
  const hash = createHash('sha256').update(bytes).digest('hex')
  pictures.set(hash, file)
  return hash
}

export function storePictures(store: Store, pictures: PictureSet): void {
  for (const file of pictures.values()) store.pictures.add(file.bytes, file)
}
