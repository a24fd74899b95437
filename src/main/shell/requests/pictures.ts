import type { Store } from '@main/storage/store'
import type { Input } from '@shared/contract'
import type { Picture } from '@shared/map/pictures'
import type { Served } from '../core/protocol'
import type { Shell } from '../core/shell'
import { askWhatToOpen } from '../core/dialogs'

const PICTURES = { name: 'Pictures', extensions: ['png', 'jpg', 'jpeg', 'webp', 'gif', 'avif'] }

/** A picture's address holds its hash, so it never goes stale. */
const forever = (bytes: Buffer, type: string): Served => ({ bytes, type, cache: 'forever' })

export function pictureResponse({ pictures }: Store, hash = ''): Served | undefined {
  const info = pictures.info(hash)
  return info && forever(pictures.bytes(hash), info.type)
}

/** Answers `…/hash/position`. Past the picture's end, it is empty. */
export function chunkResponse({ pictures }: Store, [hash = '', position]: string[]): Served {
  const bytes = pictures.chunk(hash, Number(position)) ?? Buffer.alloc(0)
  return { bytes, type: 'application/octet-stream', cache: 'never' }
}

/** Answers `…/hash/level/x/y`. */
export function tileResponse({ pictures }: Store, parts: string[]): Served | undefined {
  const [level = 0, x = 0, y = 0] = parts.slice(1).map(Number)
  const bytes = pictures.tile(parts[0] ?? '', { level, x, y })
  return bytes && forever(bytes, 'image/jpeg')
}

export const askForPictures = (shell: Shell): Promise<string[]> =>
  askWhatToOpen(shell, { filters: [PICTURES], properties: ['openFile', 'multiSelections'] })

/** Stores a picture in the campaign, asking which if need be. Null if the GM cancels. */
export async function addPicture(
  shell: Shell,
  { path, bytes }: Input<'picture.add'> = {},
): Promise<Picture | null> {
  const { lender } = shell.host
  const [chosen] = path || bytes ? [path] : await askWhatToOpen(shell, { filters: [PICTURES] })
  const source = bytes ?? chosen
  return source ? shell.session.run('picture', 'addPicture', source, { lender }) : null
}
