/** Which way up a picture says that it is, as an EXIF orientation: from 5 up it lies on its side. */

const ORIENTATION_TAG = 0x112
const TAG_BYTES = 12

export function orientationIn(tiff: Buffer): number | undefined {
  const isLittle = tiff.toString('latin1', 0, 2) === 'II'
  const read = (at: number, bytes: number): number =>
    at + bytes > tiff.length
      ? 0
      : isLittle
        ? tiff.readUIntLE(at, bytes)
        : tiff.readUIntBE(at, bytes)
  const tags = read(4, 4)
  const found = Array.from({ length: read(tags, 2) }, (_, tag) => tags + 2 + tag * TAG_BYTES).find(
    (at) => read(at, 2) === ORIENTATION_TAG,
  )
  const orientation = found === undefined ? 0 : read(found + 8, 2)
  return orientation >= 1 && orientation <= 8 ? orientation : undefined
}

/** A TIFF header and a list of one tag: a short, with its value. */
export const tiffSaying = (orientation: number): Buffer =>
  Buffer.from(
    `4d4d002a00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`.replaceAll(' ', ''),
    'hex',
  )
