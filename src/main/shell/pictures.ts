import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { causeOf } from '@main/exchange/files'
import type { Store } from '@main/storage/store'
import type { Picture } from '@shared/map/pictures'
import { refuse } from '@shared/refusal'
import type { Desk } from './desk'
import { askWhatToOpen } from './dialogs'

const PICTURES = { name: 'Pictures', extensions: ['png', 'jpg', 'jpeg', 'webp'] }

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

/** Stores a picture file in the campaign, asking which if need be. Null if the GM cancels. */
export async function addPicture(
  desk: Desk,
  given?: string,
): Promise<(Picture & { name: string }) | null> {
  const [path] = given ? [given] : await askWhatToOpen(desk, { filters: [PICTURES] })
  if (!path) return null
  const { checkPictureBytes, pictureFile } = await import('@main/exchange/pictures')
  const name = basename(path)
  const unreadable = (error: unknown): never => refuse(`Could not read ${name}: ${causeOf(error)}.`)
  checkPictureBytes((await stat(path).catch(unreadable)).size, name)
  const file = pictureFile(await readFile(path).catch(unreadable), name)
  const { store } = desk.campaign.ledger
  const hash = store.transaction(() => store.pictures.add(file.bytes, file))
  return { hash, name, width: file.width, height: file.height }
}
