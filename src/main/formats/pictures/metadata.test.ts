import { crc32 } from 'node:zlib'
import { imageSize } from 'image-size'
import { PNG } from 'pngjs'
import { expect, test } from 'vitest'
import { AVIF, GIF } from '../maps/testing'
import { withoutMetadata } from './metadata'
import { tiffSaying } from './orientation'
import { pictureFile } from './picture-file'

const bytes = (...parts: (string | number[] | Buffer)[]) =>
  Buffer.concat(
    parts.map((part) => (typeof part === 'string' ? Buffer.from(part) : Buffer.from(part))),
  )

test('a PNG loses its text and keeps its pixels', () => {
  const plain = PNG.sync.write(new PNG({ width: 2, height: 2 }))
  const text = bytes('tEXtComment\0MARKER')
  const check = Buffer.alloc(4)
  check.writeUInt32BE(crc32(text))
  const noted = bytes(
    plain.subarray(0, 33),
    [0, 0, 0, text.length - 4],
    text,
    check,
    plain.subarray(33),
  )
  expect(PNG.sync.read(noted).width).toBe(2)
  expect(withoutMetadata(noted, 'image/png')).toEqual(plain)
})

test('a JPEG loses its EXIF, its comments and whatever follows its end', () => {
  const segment = (marker: number, data: string) => bytes([0xff, marker, 0, data.length + 2], data)
  const [start, tables] = [bytes([0xff, 0xd8]), segment(0xdb, 'tables')]
  const scan = bytes(segment(0xda, 'scan'), 'pixels', [0xff, 0xd9])
  const noted = bytes(
    start,
    segment(0xe1, 'MARKER'),
    tables,
    segment(0xfe, 'MARKER'),
    scan,
    'MARKER',
  )
  expect(withoutMetadata(noted, 'image/jpeg')).toEqual(bytes(start, tables, scan))
})

test('a WebP loses its EXIF, and no longer announces it', () => {
  const chunk = (name: string, data: Buffer) => bytes(name, [data.length, 0, 0, 0], data)
  const file = (flags: number, ...rest: Buffer[]) =>
    chunk(
      'RIFF',
      bytes('WEBP', chunk('VP8X', bytes([flags, 0])), chunk('VP8L', bytes('px')), ...rest),
    )
  const noted = file(0b1_1000, chunk('EXIF', bytes('MARKER')))
  expect(withoutMetadata(noted, 'image/webp')).toEqual(file(0b1_0000))
})

test('a photograph taken on its side stays the right way up', () => {
  const hex = (digits: string) => Buffer.from(digits.replaceAll(' ', ''), 'hex')
  const tags = hex('49492a00 08000000 0200 0f01 0200 04000000 41424300 1201 0300 01000000 06000000')
  const exif = bytes('Exif\0\0', tags, 'MARKER')
  const frame = hex('ffc0000b080002000301011100 ffda0008010100003f00aa ffd9')
  const photograph = bytes(hex('ffd8 ffe1 00'), [exif.length + 2], exif, frame)
  const bare = withoutMetadata(photograph, 'image/jpeg')!
  expect(imageSize(bare)).toMatchObject({ width: 3, height: 2, orientation: 6 })
  expect(bare.toString('latin1')).not.toMatch(/MARKER|ABC/)
})

test('a PNG on its side is measured as it is shown, and stays so', () => {
  const plain = PNG.sync.write(new PNG({ width: 3, height: 2 }))
  const exif = bytes('eXIf', tiffSaying(6), 'MARKER')
  const turned = bytes(
    plain.subarray(0, 33),
    [0, 0, 0, exif.length - 4],
    exif,
    'hash',
    plain.subarray(33),
  )
  const bare = withoutMetadata(turned, 'image/png')!
  for (const file of [turned, bare])
    expect(pictureFile(file, '')).toMatchObject({ width: 2, height: 3 })
  expect(bare.includes('MARKER')).toBe(false)
})

test('a GIF loses its comments, and an AVIF its EXIF and XMP', () => {
  const noted = bytes(GIF.subarray(0, -1), [0x21, 0xfe, 6], 'MARKER', [0, 0x3b], 'MARKER')
  expect(withoutMetadata(noted, 'image/gif')).toEqual(GIF)
  const bare = withoutMetadata(AVIF, 'image/avif')!
  expect([AVIF.includes('MARKER'), bare.includes('MARKER')]).toEqual([true, false])
  // The index and the pixels come first.
  expect(bare.subarray(0, 0x1a9)).toEqual(AVIF.subarray(0, 0x1a9))
})
