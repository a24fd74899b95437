import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { causeOf } from '@main/formats/core/files'
import { checkPictureBytes, pictureFile } from '@main/formats/pictures/picture-file'
import type { PictureFile } from '@shared/map/import'
import type { Picture } from '@shared/map/pictures'
import { refuse } from '@shared/refusal'
import type { Task } from './task'

async function fileAt(path: string): Promise<PictureFile> {
  const name = basename(path)
  const unreadable = (error: unknown): never => refuse(`Could not read ${name}: ${causeOf(error)}.`)
  checkPictureBytes((await stat(path).catch(unreadable)).size, name)
  return pictureFile(await readFile(path).catch(unreadable), name)
}

/** From a path, or from what was pasted. */
export async function addPicture(task: Task, source: string | Uint8Array): Promise<Picture> {
  task.begin('Storing the picture')
  const file =
    typeof source === 'string' ? await fileAt(source) : pictureFile(source, 'What was pasted')
  const hash = await task.writing(({ dispatcher }) =>
    dispatcher.store.pictures.add(file.bytes, file),
  )
  return { hash, width: file.width, height: file.height }
}
