/** A picture file can carry comments, a map-maker's notes, or a thumbnail from before it was cropped. */

const PNG_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'gAMA', 'cHRM', 'sRGB', 'IDAT', 'IEND']
const WEBP_CHUNKS = ['VP8X', 'VP8 ', 'VP8L', 'ALPH', 'ANIM', 'ANMF']

/** The bits of a VP8X chunk that announce transparency and animation; the rest announce metadata. */
const WEBP_PIXEL_FLAGS = 0b0001_0010

function barePng(file: Buffer): Buffer {
  const kept = [file.subarray(0, 8)]
  for (let at = 8, name = ''; name !== 'IEND' && at + 12 <= file.length;) {
    const end = at + 12 + file.readUInt32BE(at)
    name = file.toString('latin1', at + 4, at + 8)
    if (PNG_CHUNKS.includes(name)) kept.push(file.subarray(at, end))
    at = end
  }
  return Buffer.concat(kept)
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

const ORIENTATION_TAG = 0x112
const TIFF_AT = 'Exif\0\0'.length
const TAG_BYTES = 12

/** An EXIF segment that says only which way up the picture is, if this one says so. */
function orientationOnly(exif: Buffer): Buffer[] {
  if (exif.toString('latin1', 0, 4) !== 'Exif' || exif.length < TIFF_AT + 8) return []
  const isLittle = exif.toString('latin1', TIFF_AT, TIFF_AT + 2) === 'II'
  const read = (at: number, bytes: number): number =>
    at + bytes > exif.length
      ? 0
      : isLittle
        ? exif.readUIntLE(at, bytes)
        : exif.readUIntBE(at, bytes)
  const tags = TIFF_AT + read(TIFF_AT + 4, 4)
  const found = Array.from({ length: read(tags, 2) }, (_, tag) => tags + 2 + tag * TAG_BYTES).find(
    (at) => read(at, 2) === ORIENTATION_TAG,
  )
  if (found === undefined) return []
  // The segment's marker and length, a TIFF header, and a list of one tag: a short, whose value follows.
  const opening = Buffer.from(
    'ffe10022457869660000' + '4d4d002a00000008' + '0001011200030000000100',
    'hex',
  )
  return [opening, Buffer.of(read(found + 8, 2)), Buffer.alloc(6)]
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
}

/** The pixels and which way up they are, and nothing else. */
export const withoutMetadata = (file: Buffer, type: string): Buffer | undefined =>
  BY_TYPE[type]?.(file)
