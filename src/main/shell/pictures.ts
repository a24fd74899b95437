import type { Store } from '@main/storage/store'

/** A stored picture as a page asks for it. Its address is its hash, so it never goes stale. */
export function pictureResponse({ pictures }: Store, hash = ''): Response | undefined {
  const info = pictures.info(hash)
  const headers = {
    'content-type': info?.type ?? '',
    'cache-control': 'max-age=31536000, immutable',
  }
  return info && new Response(pictures.bytes(hash), { headers })
}
