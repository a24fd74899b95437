/**
 * Reads a zip by its directory. fflate, which writes ours, checks no checksum and walks the whole
 * directory for each file that it is asked for.
 */
import { isUtf8 } from 'node:buffer'
import { crc32, inflateRawSync } from 'node:zlib'
import { refuse } from '@shared/refusal'

export interface ZipEntry {
  name: string
  /** Unpacked, as the directory states it. No more than this is ever unpacked. */
  size: number
  read(): Uint8Array
}

const DAMAGED = 'It is a zip file or workbook that is damaged, cut short or locked.'

const SIGNATURES = { entry: 'PK\x01\x02', end: 'PK\x05\x06', end64: 'PK\x06\x07' }
const METHODS = { stored: 0, deflated: 8 }

/** Stands for a number that is kept in a 64-bit field. */
const SEE_ZIP64 = 0xffff_ffff

/** The accented letters of code page 437, from 0x80, in which Windows writes names. */
const CP437 = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ'

/** macOS writes UTF-8 without the flag that says so. */
const nameOf = (bytes: Buffer): string =>
  isUtf8(bytes)
    ? bytes.toString()
    : bytes
        .toString('latin1')
        .replace(/[\x80-\xff]/g, (byte) => CP437[byte.charCodeAt(0) - 0x80] ?? '_')

function orDamaged<Result>(work: () => Result): Result {
  try {
    return work()
  } catch {
    return refuse(DAMAGED)
  }
}

const readLong = (bytes: Buffer, at: number): number => Number(bytes.readBigUInt64LE(at))

function directoryAt(zip: Buffer): number {
  const end = zip.lastIndexOf(SIGNATURES.end, undefined, 'latin1')
  if (end < 0) refuse(DAMAGED)
  const is64 = zip.toString('latin1', end - 20, end - 16) === SIGNATURES.end64
  return is64 ? readLong(zip, readLong(zip, end - 12) + 48) : zip.readUInt32LE(end + 16)
}

/** Puts in the numbers that stand, in order, in the first kind of extra field. */
function widened(numbers: number[], extra: Buffer): number[] {
  if (!numbers.includes(SEE_ZIP64)) return numbers
  let at = 0
  while (extra.readUInt16LE(at) !== 1) at += 4 + extra.readUInt16LE(at + 2)
  let taken = 0
  return numbers.map((each) => (each === SEE_ZIP64 ? readLong(extra, at + 4 + 8 * taken++) : each))
}

function entryAt(zip: Buffer, at: number): [entry: ZipEntry, next: number] {
  const [method, checksum] = [zip.readUInt16LE(at + 10), zip.readUInt32LE(at + 16)]
  const nameEnd = at + 46 + zip.readUInt16LE(at + 28)
  const extraEnd = nameEnd + zip.readUInt16LE(at + 30)
  const [size = 0, packedSize = 0, header = 0] = widened(
    [24, 20, 42].map((field) => zip.readUInt32LE(at + field)),
    zip.subarray(nameEnd, extraEnd),
  )
  function unpacked(): Uint8Array {
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28)
    const packed = zip.subarray(start, start + packedSize)
    // A copy, so that a picture does not keep the whole zip in memory.
    return method === METHODS.stored
      ? new Uint8Array(packed.subarray(0, size))
      : inflateRawSync(packed, { maxOutputLength: size || 1 })
  }
  function read(): Uint8Array {
    if (method !== METHODS.stored && method !== METHODS.deflated)
      refuse(
        'It is a zip that is locked, or packed in an unusual way. Unpack it, and import the folder.',
      )
    const bytes = orDamaged(unpacked)
    return crc32(bytes) === checksum ? bytes : refuse(DAMAGED)
  }
  const name = nameOf(zip.subarray(at + 46, nameEnd))
  return [{ name, size, read }, extraEnd + zip.readUInt16LE(at + 32)]
}

/** Nothing is unpacked until an entry is read. */
export function* entriesOf(bytes: Uint8Array): Generator<ZipEntry> {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  let at = orDamaged(() => directoryAt(zip))
  while (zip.toString('latin1', at, at + 4) === SIGNATURES.entry) {
    const [entry, next] = orDamaged(() => entryAt(zip, at))
    yield entry
    at = next
  }
  // The directory is followed by the record of its end, in one form or the other.
  if (zip.toString('latin1', at, at + 2) !== 'PK') refuse(DAMAGED)
}
