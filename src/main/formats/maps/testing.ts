/** Map files for tests. */
import { PNG } from 'pngjs'

type Colour = [red: number, green: number, blue: number]

export function png(
  width: number,
  height: number,
  colourAt: (x: number, y: number) => Colour = () => [0, 0, 0],
): Buffer {
  const image = new PNG({ width, height })
  for (let at = 0; at < width * height; at++) {
    image.data.set([...colourAt(at % width, Math.floor(at / width)), 255], 4 * at)
  }
  return PNG.sync.write(image, { filterType: 0 })
}

const line = (...points: [number, number][]): { x: number; y: number }[] =>
  points.map(([x, y]) => ({ x, y }))

/** 12 × 8 cells. A red hall from 1, 1 to 6, 7 has a door at 6, 3½ into a blue vault as far as 11. */
export const twoRooms = (pixelsPerCell = 50): Record<string, unknown> => ({
  format: 0.3,
  resolution: {
    map_origin: { x: 0, y: 0 },
    map_size: { x: 12, y: 8 },
    pixels_per_grid: pixelsPerCell,
  },
  line_of_sight: [
    line([1, 1], [11, 1], [11, 7], [1, 7], [1, 1]),
    line([6, 1], [6, 3]),
    line([6, 4], [6, 7]),
  ],
  portals: [{ position: { x: 6, y: 3.5 }, bounds: line([6, 3], [6, 4]), closed: true }],
  lights: [],
  image: png(12 * pixelsPerCell, 8 * pixelsPerCell, (x) =>
    x < 6 * pixelsPerCell ? [200, 0, 0] : [0, 0, 200],
  ).toString('base64'),
})

/** Both are 3 × 2 pixels. The AVIF has the word MARKER in its EXIF and its XMP. */
export const GIF = Buffer.from(
  'R0lGODlhAwACAIAAAExpccwzMyH5BAUAAAAALAAAAAADAAIAAAICjF8AOw==',
  'base64',
)
export const AVIF = Buffer.from(
  'AAAAHGZ0eXBhdmlmAAAAAG1pZjFhdmlmbWlhZgAAAWFtZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAAAEZpbG9jAAAAAERAAAMAAQAAAAABhQABAAAAAAAAACQAAgAAAAABqQABAAAAAAAAANIAAwAAAAACewABAAAAAAAAAA0AAABiaWluZgAAAAAAAwAAABVpbmZlAgAAAAABAABhdjAxAAAAABVpbmZlAgAAAQACAABFeGlmAAAAACppbmZlAgAAAQADAABtaW1lAGFwcGxpY2F0aW9uL3JkZit4bWwAAAAAAA5waXRtAAAAAAABAAAAVmlwcnAAAAA4aXBjbwAAAAxhdjFDgSACAAAAABRpc3BlAAAAAAAAAAMAAAACAAAAEHBpeGkAAAAAAwgICAAAABZpcG1hAAAAAAAAAAEAAQOBAgMAAAAoaXJlZgAAAAAAAAAOY2RzYwACAAEAAQAAAA5jZHNjAAMAAQABAAABC21kYXQSAAoIOAQrSAhoNIAyFhlCYwTAADQAAJBAyRxhUUdLX9QUmyAAAAAGRXhpZgAASUkqAAgAAAAHAA4BAgAHAAAAcgAAABIBAwABAAAAAQAAABoBBQABAAAAYgAAABsBBQABAAAAagAAACgBAwABAAAAAgAAABMCAwABAAAAAQAAAGmHBAABAAAAegAAAAAAAAA4YwAA6AMAADhjAADoAwAATUFSS0VSAAAGAACQBwAEAAAAMDIxMAGRBwAEAAAAAQIDAACgBwAEAAAAMDEwMAGgAwABAAAA//8AAAKgBAABAAAAAwAAAAOgBAABAAAAAgAAAAAAAAA8eD5NQVJLRVI8L3g+',
  'base64',
)
