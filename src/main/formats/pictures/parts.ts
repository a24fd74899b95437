/** The pieces that picture files are made of. A piece that is cut short ends the list. */

export interface Part {
  name: string
  /** With its header. */
  whole: Buffer
  data: Buffer
}

export function* pngChunks(file: Buffer): Generator<Part> {
  for (let at = 8, name = ''; name !== 'IEND' && at + 12 <= file.length;) {
    const end = at + 12 + file.readUInt32BE(at)
    if (end > file.length) return
    name = file.toString('latin1', at + 4, at + 8)
    yield { name, whole: file.subarray(at, end), data: file.subarray(at + 8, end - 4) }
    at = end
  }
}

const GIF_BLOCKS: Record<number, string> = { 0x21: 'extension', 0x2c: 'image', 0x3b: 'end' }

const paletteBytes = (flags = 0): number => (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0)

export function* gifBlocks(file: Buffer): Generator<Part> {
  let at = 13 + paletteBytes(file[10])
  yield { name: 'header', whole: file.subarray(0, at), data: file.subarray(6, at) }
  for (let name; (name = GIF_BLOCKS[file[at] ?? 0]);) {
    let end = name === 'end' ? at : name === 'image' ? at + 11 + paletteBytes(file[at + 9]) : at + 2
    while (name !== 'end' && file[end]) end += 1 + (file[end] ?? 0)
    if (++end > file.length) return
    yield { name, whole: file.subarray(at, end), data: file.subarray(at + 1, end) }
    at = name === 'end' ? Infinity : end
  }
}

/** An AVIF is boxes within boxes. `skip` passes over a box's own fields. */
export function avifBoxes(within: Buffer | undefined, skip = 0): Part[] {
  const boxes: Part[] = []
  for (let at = skip; within && at + 8 <= within.length;) {
    const stated = within.readUInt32BE(at)
    const isLong = stated === 1 && at + 16 <= within.length
    const end =
      at + (isLong ? Number(within.readBigUInt64BE(at + 8)) : stated || within.length - at)
    if (end < at + 8 || end > within.length) break
    const name = within.toString('latin1', at + 4, at + 8)
    boxes.push({
      name,
      whole: within.subarray(at, end),
      data: within.subarray(at + (isLong ? 16 : 8), end),
    })
    at = end
  }
  return boxes
}

export const dataOf = (parts: Part[], wanted: string): Buffer | undefined =>
  parts.find(({ name }) => name === wanted)?.data

/** What an AVIF says of its items, such as where they lie and how large they are. */
export const avifIndex = (file: Buffer): Part[] => avifBoxes(dataOf(avifBoxes(file), 'meta'), 4)
