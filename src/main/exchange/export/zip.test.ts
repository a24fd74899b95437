import { unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { zipped } from './zip'

test('a zip that holds an empty file is whole', async () => {
  const files = { 'empty.md': new Uint8Array(), 'full.md': Uint8Array.of(1, 2) }
  const zip = await zipped(
    Object.entries(files).map(([path, bytes]) => [path, () => bytes]),
    async () => {},
  )
  expect(unzipSync(zip)).toEqual(files)
})
