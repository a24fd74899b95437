/** Picture files, told apart by their bytes and checked without being decoded. */
import { crc32 } from 'node:zlib'
import { imageSize } from 'image-size'
import type { PictureFile } from '@shared/map/import'
import { LONGEST_SIDE_PIXELS, MOST_PICTURE_BYTES } from '@shared/map/pictures'
import { refuse } from '@shared/refusal'
import { orientationIn } from './orientation'
import { avifBoxes, avifIndex, dataOf, gifBlocks, pngChunks } from './parts'

interface Size {
  width: number
  height: number
  orientation?: number
}

interface PictureFormat {
  type: string
  starts: RegExp
  isWhole(bytes: Buffer): boolean
  /** Where the library does not know enough. */
  sizeOf?(bytes: Buffer): Size
}

function isWholePng(bytes: Buffer): boolean {
  const chunks = [...pngChunks(bytes)]
  // Decoders forgive a bad checksum on an optional chunk, whose name starts in lower case.
  const isSound = chunks.every(
    ({ name, whole }) =>
      /^[a-z]/.test(name) || crc32(whole.subarray(4, -4)) === whole.readUInt32BE(whole.length - 4),
  )
  return isSound && chunks.at(-1)?.name === 'IEND'
}

/** Chromium heeds the EXIF only if it comes before the pixels. */
function sizeOfPng(bytes: Buffer): Size {
  const first = pngChunks(bytes).find(({ name }) => name === 'eXIf' || name === 'IDAT')
  return {
    ...imageSize(bytes),
    orientation: first?.name === 'eXIf' ? orientationIn(first.data) : 1,
  }
}

/** The largest size that it gives, since the others are its tiles' or its thumbnail's. */
function sizeOfAvif(bytes: Buffer): Size {
  const properties = avifBoxes(dataOf(avifBoxes(dataOf(avifIndex(bytes), 'iprp')), 'ipco'))
  const [largest] = properties
    .filter(({ name }) => name === 'ispe')
    .map(({ data }) => ({ width: data.readUInt32BE(4), height: data.readUInt32BE(8) }))
    .sort((a, b) => b.width * b.height - a.width * a.height)
  const quarterTurns = dataOf(properties, 'irot')?.[0] ?? 0
  return { width: 0, height: 0, ...largest, orientation: quarterTurns % 2 ? 6 : 1 }
}

/** Steps over the headers, which may hold a thumbnail with an end marker of its own. */
function isWholeJpeg(bytes: Buffer): boolean {
  for (let at = 2; at >= 0 && at + 4 <= bytes.length;) {
    const marker = bytes[at + 1]
    if (marker === 0xda) return bytes.includes('ffd9', at, 'hex')
    at = bytes.indexOf(0xff, at + (marker === 0xff ? 1 : 2 + bytes.readUInt16BE(at + 2)))
  }
  return false
}

const FORMATS: PictureFormat[] = [
  { type: 'image/png', starts: /^\x89PNG/, isWhole: isWholePng, sizeOf: sizeOfPng },
  { type: 'image/jpeg', starts: /^\xff\xd8\xff/, isWhole: isWholeJpeg },
  {
    type: 'image/webp',
    starts: /^RIFF.{4}WEBP/s,
    isWhole: (bytes) => bytes.readUInt32LE(4) + 8 <= bytes.length,
  },
  {
    type: 'image/gif',
    starts: /^GIF8[79]a/,
    isWhole: (bytes) => gifBlocks(bytes).some(({ name }) => name === 'image'),
  },
  {
    type: 'image/avif',
    starts: /^.{4}ftyp(.{4}){0,5}avi[fs]/s,
    isWhole: (bytes) => dataOf(avifBoxes(bytes), 'mdat') !== undefined,
    sizeOf: sizeOfAvif,
  },
]

const asBuffer = (bytes: Uint8Array): Buffer =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)

const formatOf = (bytes: Uint8Array): PictureFormat | undefined =>
  FORMATS.find(({ starts }) => starts.test(asBuffer(bytes).toString('latin1', 0, 32)))

/** Whether a file starts as a picture does. */
export const isPicture = (bytes: Uint8Array): boolean => formatOf(bytes) !== undefined

export function checkPictureBytes(size: number, name: string): void {
  if (size <= MOST_PICTURE_BYTES) return
  const [has, most] = [size, MOST_PICTURE_BYTES].map((each) => Math.ceil(each / 2 ** 20))
  refuse(`${name} is ${has} MB, and a picture can be ${most} MB at most.`)
}

/** As it is shown: a photograph may be stored on its side. */
function shownSize(bytes: Buffer, { sizeOf = imageSize }: PictureFormat): Size | undefined {
  try {
    const { width, height, orientation = 1 } = sizeOf(bytes)
    return orientation >= 5 ? { width: height, height: width } : { width, height }
  } catch {
    return undefined
  }
}

/** Refuses, with the reason, what is not a whole picture within the limits. */
export function pictureFile(bytes: Uint8Array, name: string): PictureFile {
  checkPictureBytes(bytes.length, name)
  const format = formatOf(bytes) ?? refuse(`${name} is not a PNG, JPEG, WebP, GIF or AVIF picture.`)
  const { width = 0, height = 0 } = shownSize(asBuffer(bytes), format) ?? {}
  if (Math.max(width, height) > LONGEST_SIDE_PIXELS) {
    const most = LONGEST_SIDE_PIXELS.toLocaleString('en')
    refuse(`${name} is ${width} × ${height} pixels, and a picture can be ${most} a side at most.`)
  }
  if (!(width * height > 0) || !format.isWhole(asBuffer(bytes))) {
    refuse(`${name} is damaged or cut short. Download or export it again.`)
  }
  return { bytes, type: format.type, width, height }
}
