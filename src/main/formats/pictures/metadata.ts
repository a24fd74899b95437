/** A picture file can carry comments, a map-maker's notes, or a thumbnail from before it was cropped. */
import { crc32 } from 'node:zlib'
import { orientationIn, tiffSaying } from './orientation'
import { avifBoxes, avifIndex, dataOf, gifBlocks, pngChunks } from './parts'

const PNG_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'gAMA', 'cHRM', 'sRGB', 'IDAT', 'IEND']
const WEBP_CHUNKS = ['VP8X', 'VP8 ', 'VP8L', 'ALPH', 'ANIM', 'ANMF']

/** The bits of a VP8X chunk that announce transparency and animation; the rest announce metadata. */
const WEBP_PIXEL_FLAGS = 0b0001_0010

function pngOrientation(exif: Buffer): Buffer[] {
  const orientation = orientationIn(exif)
  if (!orientation) return []
  const chunk = Buffer.concat([
    Buffer.from('\0\0\0\0eXIf'),
    tiffSaying(orientation),
    Buffer.alloc(4),
  ])
  chunk.writeUInt32BE(chunk.length - 12)
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4)
  return [chunk]
}

function barePng(file: Buffer): Buffer {
  const kept = [...pngChunks(file)].flatMap(({ name, whole, data }) =>
    name === 'eXIf' ? pngOrientation(data) : PNG_CHUNKS.includes(name) ? [whole] : [],
  )
  return Buffer.concat([file.subarray(0, 8), ...kept])
}

/** Of the extensions, only each frame's timing and the word to loop. */
function bareGif(file: Buffer): Buffer {
  const kept = [...gifBlocks(file)].filter(
    ({ name, data }) => name !== 'extension' || data[0] === 0xf9 || data.includes('NETSCAPE2.0'),
  )
  return Buffer.concat(kept.map(({ whole }) => whole))
}

/** Its index gives places in the file, so EXIF and XMP are blanked where they lie. */
function bareAvif(file: Buffer): Buffer {
  const bare = Buffer.from(file)
  const index = avifIndex(bare)
  const [items, places = Buffer.alloc(8)] = [dataOf(index, 'iinf'), dataOf(index, 'iloc')]
  const extras = avifBoxes(items, items?.[0] ? 8 : 6).flatMap(({ data }) => {
    const idBytes = data[0] === 3 ? 4 : 2
    const isExtra = /^(Exif|mime)/.test(data.toString('latin1', 6 + idBytes))
    return isExtra ? data.readUIntBE(4, idBytes) : []
  })
  let at = 0
  const next = (bytes: number): number =>
    places.subarray(at, (at += bytes)).reduce((sum, byte) => sum * 256 + byte, 0)
  const [version, , sizes, moreSizes] = [next(1), next(3), next(1), next(1)]
  const idBytes = version < 2 ? 2 : 4
  for (let left = next(idBytes); left > 0 && at < places.length; left--) {
    const [id, isInIndex, , base] = [
      next(idBytes),
      version > 0 && next(2) === 1,
      next(2),
      next(moreSizes >> 4),
    ]
    const holder = (isInIndex && dataOf(index, 'idat')) || bare
    for (let pieces = next(2); pieces > 0 && sizes & 15 && at < places.length; pieces--) {
      const [, start, length] = [
        next(version > 0 ? moreSizes & 15 : 0),
        base + next(sizes >> 4),
        next(sizes & 15),
      ]
      // What is left of the EXIF must still open as EXIF does, or the picture is refused.
      const piece = holder.subarray(start, start + length)
      if (extras.includes(id)) tiffSaying(1).copy(piece.fill(0).subarray(4))
    }
  }
  return bare
}

function bareWebp(file: Buffer): Buffer {
  const kept = [file.subarray(0, 12)]
  for (let at = 12; at + 8 <= file.length;) {
    const length = file.readUInt32LE(at + 4)
    const end = at + 8 + length + (length % 2)
    if (WEBP_CHUNKS.includes(file.toString('latin1', at, at + 4))) kept.push(file.subarray(at, end))
    at = end
  }
  const bare = Buffer.concat(kept)
  bare.writeUInt32LE(bare.length - 8, 4)
  if (bare.toString('latin1', 12, 16) === 'VP8X') bare[20] = (bare[20] ?? 0) & WEBP_PIXEL_FLAGS
  return bare
}

const JPEG = { app1: 0xe1, adobeColour: 0xee, app15: 0xef, comment: 0xfe, scan: 0xda }
const JPEG_END = Buffer.from([0xff, 0xd9])

/** An EXIF segment that says only which way up the picture is, if this one says so. */
function orientationOnly(exif: Buffer): Buffer[] {
  const orientation = exif.toString('latin1', 0, 4) === 'Exif' && orientationIn(exif.subarray(6))
  return orientation
    ? [Buffer.from('\xff\xe1\0\x22Exif\0\0', 'latin1'), tiffSaying(orientation)]
    : []
}

function bareJpeg(file: Buffer): Buffer {
  const kept = [file.subarray(0, 2)]
  let at = 2
  while (at + 4 <= file.length && file[at + 1] !== JPEG.scan) {
    const marker = file.readUInt8(at + 1)
    const end = marker === 0xff ? at + 1 : at + 2 + file.readUInt16BE(at + 2)
    const isExtra = marker >= JPEG.app1 && marker <= JPEG.app15 && marker !== JPEG.adobeColour
    if (!isExtra && marker !== JPEG.comment) kept.push(file.subarray(at, end))
    if (marker === JPEG.app1) kept.push(...orientationOnly(file.subarray(at + 4, end)))
    at = end
  }
  const end = file.indexOf(JPEG_END, at)
  return Buffer.concat([...kept, file.subarray(at, end < 0 ? undefined : end + JPEG_END.length)])
}

const BY_TYPE: Record<string, (file: Buffer) => Buffer> = {
  'image/png': barePng,
  'image/jpeg': bareJpeg,
  'image/webp': bareWebp,
  'image/gif': bareGif,
  'image/avif': bareAvif,
}

/** The pixels and which way up they are, and nothing else. */
export const withoutMetadata = (file: Buffer, type: string): Buffer | undefined =>
  BY_TYPE[type]?.(file)
