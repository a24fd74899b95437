import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { causeOf } from '@main/formats/core/files'
import type { Store } from '@main/storage/store'
import type { Input } from '@shared/contract'
import type { PictureFile } from '@shared/map/import'
import type { Picture } from '@shared/map/pictures'
import { refuse } from '@shared/refusal'
import type { Shell } from '../core/shell'
import { askWhatToOpen } from '../core/dialogs'

const PICTURES = { name: 'Pictures', extensions: ['png', 'jpg', 'jpeg', 'webp', 'gif', 'avif'] }

/** A picture's address holds its hash, so it never goes stale. */
const forever = (bytes: Buffer<ArrayBuffer>, type: string): Response =>
  new Response(bytes, {
    headers: { 'content-type': type, 'cache-control': 'max-age=31536000, immutable' },
  })

export function pictureResponse({ pictures }: Store, hash = ''): Response | undefined {
  const info = pictures.info(hash)
  return info && forever(pictures.bytes(hash), info.type)
}

/** Answers `…/hash/level/x/y`. */
export function tileResponse({ pictures }: Store, parts: string[]): Response | undefined {
  const [level = 0, x = 0, y = 0] = parts.slice(1).map(Number)
  const bytes = pictures.tile(parts[0] ?? '', { level, x, y })
  return bytes && forever(bytes, 'image/jpeg')
}

async function fileAt(path: string): Promise<PictureFile> {
  const { checkPictureBytes, pictureFile } = await import('@main/formats/pictures/picture-file')
  const name = basename(path)
  const unreadable = (error: unknown): never => refuse(`Could not read ${name}: ${causeOf(error)}.`)
  checkPictureBytes((await stat(path).catch(unreadable)).size, name)
  return pictureFile(await readFile(path).catch(unreadable), name)
}

const pasted = async (bytes: Uint8Array): Promise<PictureFile> =>
  (await import('@main/formats/pictures/picture-file')).pictureFile(bytes, 'What was pasted')

export const askForPictures = (shell: Shell): Promise<string[]> =>
  askWhatToOpen(shell, { filters: [PICTURES], properties: ['openFile', 'multiSelections'] })

/** Stores a picture in the campaign, asking which if need be. Null if the GM cancels. */
export async function addPicture(
  shell: Shell,
  { path, bytes }: Input<'picture.add'> = {},
): Promise<Picture | null> {
  const { store } = shell.host
  const [chosen] = path || bytes ? [path] : await askWhatToOpen(shell, { filters: [PICTURES] })
  const reading = bytes ? pasted(bytes) : chosen && fileAt(chosen)
  if (!reading) return null
  shell.tell('storesPicture', true)
  try {
    const file = await reading
    const hash = store.transaction(() => store.pictures.add(file.bytes, file))
    return { hash, width: file.width, height: file.height }
  } finally {
    shell.tell('storesPicture', false)
  }
}
