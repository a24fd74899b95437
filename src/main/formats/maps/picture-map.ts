import { posix } from 'node:path'
import type { ReadMap } from '@shared/map/import'
import type { Format } from '../core/format'
import { guessGrid, sceneName } from './file-names'
import { isPicture, pictureFile } from '../pictures/picture-file'

/** A picture as a battlemap. Its path may hint at its grid. */
function readPicture(bytes: Uint8Array, path: string): ReadMap {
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

export const pictureMap: Format<{ kind: 'map'; map: ReadMap }> = {
  name: 'Picture',
  claims: ({ bytes }) => isPicture(bytes),
  read: ({ bytes, bundle, path }) => [
    { kind: 'map', map: readPicture(bytes, posix.join(bundle.name, path)) },
  ],
}
