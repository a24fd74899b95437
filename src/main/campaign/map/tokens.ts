import type { Character } from '@main/rules/core/character'
import type { Table } from '@main/rules/core/table'
import { footprint, middleOfFigure } from '@shared/geometry/cells'
import type { Standing } from '@shared/geometry/cells'
import { centreOf } from '@shared/geometry/grid'
import type { Cell, Grid, Point } from '@shared/geometry/grid'
import { circleAround } from '@shared/geometry/plane'
import { contains } from '@shared/geometry/region'
import type { Region } from '@shared/geometry/region'
import { eyeAt } from '@shared/geometry/sight'
import type { Scene } from '@shared/map/scene'
import type { Draft } from '../core/draft'
import { partId, tokens } from './records'
import type { Token } from './records'

/** A scene, with what is needed to look into it. */
export interface Site {
  records: Draft
  table: Table
  scene: Scene
}

/** A token, with whom it stands for. */
export interface Piece extends Standing {
  token: Token
  character: Character
}

export const isInPlay = ({ role, presence }: Character): boolean =>
  presence === 'present' && role !== 'template' && role !== 'reserve'

function pieceFor(table: Table, token?: Token): Piece | undefined {
  const character = token && table.find(token.characterId)
  if (!character || !isInPlay(character)) return undefined
  return { token, character, cell: token.cell, size: character.size }
}

export const pieceOf = ({ records, table, scene }: Site, characterId: string): Piece | undefined =>
  pieceFor(table, records.find(tokens, partId(scene.id, characterId)))

/** Whoever is away keeps their token, but it is off the map until they are back. */
export const piecesOn = ({ records, table, scene }: Site): Piece[] =>
  records.allWith(tokens, 'sceneId', scene.id).flatMap((token) => pieceFor(table, token) ?? [])

export const eyeOf = (grid: Grid, standing: Standing): Point =>
  eyeAt(middleOfFigure(grid, standing))

/** Fog lifts about this far beyond a wall, to show its face. That must not show who is behind it. */
const BEYOND_WALLS = 0.25

/** Whether the middle of any cell that they cover lies well within a region. */
export const standsIn = (region: Region, grid: Grid, standing: Standing): boolean =>
  footprint(grid, standing).some((cell) =>
    circleAround(centreOf(grid, cell), BEYOND_WALLS, 4).every((point) => contains(region, point)),
  )

const stirred = new WeakSet<Draft>()

/** Notes that what the party can see may have changed. */
export const stir = (records: Draft): void => void stirred.add(records)

export const isStirred = (records: Draft): boolean => stirred.has(records)

export function placeToken({ records, scene }: Site, characterId: string, { q, r }: Cell): Token {
  const id = partId(scene.id, characterId)
  const token = records.find(tokens, id) ?? {
    id,
    sceneId: scene.id,
    characterId,
    isHidden: false,
    light: 0,
  }
  stir(records)
  return records.put(tokens, { ...token, cell: { q, r } })
}
