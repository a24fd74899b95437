import { afterEach, expect, test, vi } from 'vitest'
import { Images, tileAddress } from './images'

afterEach(() => vi.unstubAllGlobals())

test('closing frees the tiles that have come, and those still on their way', async () => {
  const bitmaps: { isClosed: boolean }[] = []
  vi.stubGlobal('fetch', async () => new Response())
  vi.stubGlobal('createImageBitmap', async () => {
    const bitmap = { isClosed: false, close: () => (bitmap.isClosed = true) }
    bitmaps.push(bitmap)
    return bitmap
  })
  const images = new Images({ tile: tileAddress, portrait: String })
  const tile = (x: number) => images.tile('hash', { level: 0, x, y: 0 })
  tile(0)
  await images.settled()
  expect(tile(0)).toMatchObject({ isClosed: false })

  tile(1)
  images.close()
  await images.settled()
  expect(bitmaps).toMatchObject([{ isClosed: true }, { isClosed: true }])
})
