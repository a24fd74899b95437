import type { ReadMap } from '@shared/map/import'
import { guessGrid, sceneName } from './file-names'
import { pictureFile } from '../pictures/picture-file'

/** A picture as a battlemap. Its path may hint at its grid. */
export function readPicture(bytes: Uint8Array, path: string): ReadMap {
  const picture = pictureFile(bytes, 'It')
  const { pixelsPerCell, isFromName } = guessGrid(path, picture)
  const cells = (pixels: number): number => Math.max(1, Math.round(pixels / pixelsPerCell))
  return {
    name: sceneName(path),
    columns: cells(picture.width),
    rows: cells(picture.height),
    pixelsPerCell,
    isGuess: true,
    picture,
    walls: [],
    lights: [],
    isDark: false,
    warnings: isFromName ? [] : ['The file’s name does not give its grid: fit one on the map.'],
  }
}
