/** PNG, JPEG and WebP files, told apart by their bytes and checked without being decoded. */
import { crc32 } from 'node:zlib'
import { imageSize } from 'image-size'
import type { PictureFile } from '@shared/map/import'
import { LONGEST_SIDE_PIXELS, MOST_PICTURE_BYTES } from '@shared/map/pictures'
import { refuse } from '@shared/refusal'

function isWholePng(bytes: Buffer): boolean {
  for (let at = 8; at + 12 <= bytes.length;) {
    const end = at + 8 + bytes.readUInt32BE(at)
    if (end + 4 > bytes.length) return false
    const name = bytes.toString('latin1', at + 4, at + 8)
    // Decoders forgive a bad checksum on an optional chunk, whose name starts in lower case.
    const isVital = /^[A-Z]/.test(name)
    if (isVital && crc32(bytes.subarray(at + 4, end)) !== bytes.readUInt32BE(end)) return false
    if (name === 'IEND') return true
    at = end + 4
  }
  return false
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

const FORMATS = [
  { type: 'image/png', starts: /^\x89PNG/, isWhole: isWholePng },
  { type: 'image/jpeg', starts: /^\xff\xd8\xff/, isWhole: isWholeJpeg },
  {
    type: 'image/webp',
    starts: /^RIFF.{4}WEBP/s,
    isWhole: (bytes: Buffer) => bytes.readUInt32LE(4) + 8 <= bytes.length,
  },
]

const asBuffer = (bytes: Uint8Array): Buffer =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)

const formatOf = (bytes: Uint8Array): (typeof FORMATS)[number] | undefined =>
  FORMATS.find(({ starts }) => starts.test(asBuffer(bytes).toString('latin1', 0, 12)))

/** Whether a file starts as a picture does. */
export const isPicture = (bytes: Uint8Array): boolean => formatOf(bytes) !== undefined

export function checkPictureBytes(size: number, name: string): void {
  if (size <= MOST_PICTURE_BYTES) return
  const [has, most] = [size, MOST_PICTURE_BYTES].map((each) => Math.ceil(each / 2 ** 20))
  refuse(`${name} is ${has} MB, and a picture can be ${most} MB at most.`)
}

/** As it is shown: a photograph may be stored on its side. */
function sizeOf(bytes: Uint8Array): { width: number; height: number } | undefined {
  try {
    const { width, height, orientation = 1 } = imageSize(bytes)
    return orientation >= 5 ? { width: height, height: width } : { width, height }
  } catch {
    return undefined
  }
}

/** Refuses, with the reason, what is not a whole picture within the limits. */
export function pictureFile(bytes: Uint8Array, name: string): PictureFile {
  checkPictureBytes(bytes.length, name)
  const format = formatOf(bytes) ?? refuse(`${name} is not a PNG, JPEG or WebP picture.`)
  const { width = 0, height = 0 } = sizeOf(bytes) ?? {}
  if (Math.max(width, height) > LONGEST_SIDE_PIXELS) {
    const most = LONGEST_SIDE_PIXELS.toLocaleString('en')
    refuse(`${name} is ${width} × ${height} pixels, and a picture can be ${most} a side at most.`)
  }
  if (!(width * height > 0) || !format.isWhole(asBuffer(bytes))) {
    refuse(`${name} is damaged or cut short. Download or export it again.`)
  }
  return { bytes, type: format.type, width, height }
}
