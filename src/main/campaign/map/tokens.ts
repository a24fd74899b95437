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
import { ref } from '@shared/ref'
import type { Ref } from '@shared/ref'
import { isInPlay } from '../characters/whereabouts'
import type { Draft } from '../core/draft'
import { partId, tokens } from './records'
import type { Token } from './records'

/** A scene, with what is needed to look into it. */
export interface Site<On extends Table = Table> {
  records: Draft
  table: On
  scene: Scene
}

/** A token, with whom it stands for. */
export interface Piece extends Standing {
  token: Token
  character: Character
}

export const locationOfSite = ({ scene }: Site): Ref => ref('scene', scene.id)

function pieceFor(site: Site, token?: Token): Piece | undefined {
  const character = token && site.table.find(token.characterId)
  if (!character || !isInPlay(character) || character.at?.id !== site.scene.id) return undefined
  return { token, character, cell: token.cell, size: character.size }
}

export const pieceOf = (site: Site, characterId: string): Piece | undefined =>
  pieceFor(site, site.records.find(tokens, partId(site.scene.id, characterId)))

/** Whoever is away or elsewhere keeps their token, but it is off the map until they are back. */
export const piecesOn = (site: Site): Piece[] =>
  site.records
    .allWith(tokens, 'sceneId', site.scene.id)
    .flatMap((token) => pieceFor(site, token) ?? [])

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

/** Someone who was elsewhere comes onto this map, with any light that they carried there. */
export function placeToken(site: Site, characterId: string, { q, r }: Cell): Token {
  const { records, table, scene } = site
  const who = table.character(characterId)
  const id = partId(scene.id, characterId)
  const { isHidden = false, light = 0 } =
    (who.at && records.find(tokens, partId(who.at.id, characterId))) ??
    records.find(tokens, id) ??
    {}
  who.at = locationOfSite(site)
  stir(records)
  return records.put(tokens, {
    id,
    sceneId: scene.id,
    characterId,
    cell: { q, r },
    isHidden,
    light,
  })
}
