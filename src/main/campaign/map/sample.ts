/** The maps of a sample campaign, from `resources/samples/<ruleset>/maps.json`. */
import { z } from 'zod'
import { IN_PLAY } from '@shared/characters'
import { present } from '@main/rules/core/table'
import { cellInRow } from '@shared/geometry/cells'
import type { Point } from '@shared/geometry/grid'
import { legsOf } from '@shared/geometry/plane'
import { LOCKS, WALL_KINDS } from '@shared/map/scene'
import { newMarkSchema, SETTINGS, terrainSchema } from '@shared/map/schemas'
import { refuse } from '@shared/refusal'
import type { CampaignTable } from '../core/campaign-table'
import { sampleFile } from '../core/samples'
import { regionOfShape, setFog } from './fog'
import { comeOnto } from './going'
import { sideBetween, wallsAround } from './sample-caves'
import { addMark, addScene, buildWalls, siteOf } from './scenes'
import { paint } from './terrain'
import { placeToken } from './tokens'
import { partId, tokens } from './records'
import type { Character } from '@main/rules/core/character'

const pair = z.tuple([z.number(), z.number()])
const point = pair.transform(([x, y]): Point => ({ x, y }))

const sampleScene = z.strictObject({
  settings: z.strictObject(SETTINGS).partial().required({ name: true }),
  /** A string for each row and a letter for each cell. Letters not in the legend are bare ground. */
  plan: z.array(z.string()).min(1),
  legend: z.record(z.string(), terrainSchema).default({}),
  /** Lines through points, by kind. */
  walls: z.partialRecord(z.enum(WALL_KINDS), z.array(z.array(point))).default({}),
  /** Walls go all round the cells that the legend gives. */
  isCave: z.boolean().default(false),
  doors: z
    .array(
      z.strictObject({
        between: z.tuple([pair, pair]),
        kind: z.enum(WALL_KINDS).default('door'),
        lock: z.enum(LOCKS).optional(),
      }),
    )
    .default([]),
  marks: z.array(newMarkSchema.extend({ points: z.tuple([point], point) })).default([]),
  /** By name, at a column and row counted from 0. */
  tokens: z.record(z.string(), pair).default({}),
  hidden: z.array(z.string()).default([]),
  /** Each is one point in a room, or the corners of a shape. */
  revealed: z.array(z.tuple([point], point)).default([]),
})

function addSampleScene(table: CampaignTable, sample: z.output<typeof sampleScene>): string {
  const { settings, plan, legend } = sample
  const columns = Math.max(...plan.map(({ length }) => length))
  const scene = addScene(table, { columns, rows: plan.length, ...settings })
  const site = siteOf(table, scene.id)
  const floor = plan.flatMap((letters, row) =>
    [...letters].flatMap((letter, column) => {
      const [cell, terrain] = [cellInRow(scene.grid, column, row), legend[letter]]
      if (terrain) paint(site.records, scene.id, cell, terrain)
      return terrain ? cell : []
    }),
  )
  const walls = [
    ...WALL_KINDS.flatMap((kind) =>
      (sample.walls[kind] ?? []).flatMap(legsOf).map((leg) => ({ ...leg, kind })),
    ),
    ...(sample.isCave ? wallsAround(scene.grid, floor) : []).map((leg) => ({
      ...leg,
      kind: 'wall' as const,
    })),
    ...sample.doors.map(({ between, ...door }) => ({
      ...sideBetween(scene.grid, between),
      ...door,
    })),
  ]
  buildWalls(
    table,
    scene.id,
    walls.map((wall) => ({ ...wall, isOpen: false })),
  )
  for (const mark of sample.marks) addMark(table, scene.id, mark)
  for (const [name, place] of Object.entries(sample.tokens)) {
    const who = table.characters(...IN_PLAY).find((character) => character.name === name)
    const { id } = who ?? refuse(`The sample’s cast has no ${name} to put on its map.`)
    placeToken(site, id, cellInRow(scene.grid, ...place)).isHidden = sample.hidden.includes(name)
  }
  for (const points of sample.revealed) {
    const shape =
      points.length > 1
        ? { kind: 'polygon' as const, points }
        : { kind: 'room' as const, at: points[0] }
    setFog(site.records, scene, regionOfShape(site.records, scene, shape), true)
  }
  return scene.id
}

/** Play begins on the first, if it has tokens, with all who have no place on another. */
export function addSampleMaps(table: CampaignTable): void {
  const samples = sampleFile(table.ruleset, 'maps', z.array(sampleScene)) ?? []
  const cast = present(table)
  const [first] = samples.map((sample) => addSampleScene(table, sample))
  const isElsewhere = ({ id, role, at }: Character): boolean =>
    role !== 'player' &&
    role !== 'companion' &&
    at?.kind === 'scene' &&
    !table.records.find(tokens, partId(first ?? '', id))
  if (first && Object.keys(samples[0]?.tokens ?? {}).length > 0)
    comeOnto(
      siteOf(table, first),
      cast.filter((who) => !isElsewhere(who)),
    )
}
