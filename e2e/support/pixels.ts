import { PNG } from 'pngjs'

export type Colour = [red: number, green: number, blue: number, alpha?: number]

/** A PNG file's bytes. */
export function pictureOf(
  width: number,
  height: number,
  colourAt: (x: number, y: number) => Colour,
) {
  const picture = new PNG({ width, height })
  for (let at = 0; at < width * height; at++) {
    const [red, green, blue, alpha = 255] = colourAt(at % width, Math.floor(at / width))
    picture.data.set([red, green, blue, alpha], at * 4)
  }
  return PNG.sync.write(picture)
}

/** As far as JPEG compression can move a flat colour. */
const NEAR = 40

export const isNear = ({ data, width }: PNG, x: number, y: number, colour: Colour) =>
  [0, 1, 2].every((part) => Math.abs(data[(y * width + x) * 4 + part] - colour[part]!) < NEAR)

/** How many pixels, in all the pictures, are of about this colour. */
export function pixelsOf(pictures: PNG[], colour: Colour) {
  let found = 0
  for (const picture of pictures) {
    for (let y = 0; y < picture.height; y++) {
      for (let x = 0; x < picture.width; x++) if (isNear(picture, x, y, colour)) found++
    }
  }
  return found
}

/** The length of each unbroken stretch of a colour along one row (`y`) or column (`x`). */
export function runsOf(picture: PNG, { x, y }: { x?: number; y?: number }, colour: Colour) {
  const length = x === undefined ? picture.width : picture.height
  const line = Array.from({ length }, (_, at) => Number(isNear(picture, x ?? at, y ?? at, colour)))
  return [...line.join('').matchAll(/1+/g)].map(([run]) => run.length)
}

/** From 0 for a white page to 1 for a black one. */
export const inkOn = ({ data }: PNG) =>
  data.reduce((sum, value) => sum + 255 - value, 0) / (data.length * 0.75 * 255)
