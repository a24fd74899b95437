/** A scene's settings, as fields. */
import { LONGEST_NAME } from '@shared/characters'
import type { Input } from '@shared/contract'
import type { FieldValue, FieldView } from '@shared/fields'
import type { Grid } from '@shared/geometry/grid'
import { MOST_CELLS_A_SIDE } from '@shared/map/scene'
import type { Scene } from '@shared/map/scene'
import { TERRAIN, TERRAIN_IDS } from '@shared/map/terrain'
import { capitalised } from '@shared/words'

type Settings = Input<'scene.set'>['settings']

export const GRID_NAMES: [Grid['shape'], string][] = [
  ['square', 'Squares'],
  ['pointy', 'Pointy hexes'],
  ['flat', 'Flat hexes'],
  ['none', 'No grid'],
]

const DIAGONALS: [Grid['diagonals'], string][] = [
  ['one', 'One cell'],
  ['alternate', 'One, then two'],
  ['two', 'Two cells'],
  ['true', 'Their true length'],
]

const GROUNDS = TERRAIN_IDS.filter((id) => !TERRAIN[id].icon).map((id): [string, string] => [
  id,
  TERRAIN[id].name,
])

const choice = (options: [string, string][]): FieldView['input'] => ({
  kind: 'choice',
  options: options.map(([value, label]) => ({ value, label })),
})

export function settingsFields(scene: Scene, units: string): FieldView[] {
  const values = { ...scene, ...scene.grid }
  const side = { kind: 'number', min: 1, max: MOST_CELLS_A_SIDE } as const
  const field = (
    key: Exclude<keyof typeof values, 'grid' | 'picture' | 'entrance' | 'wandering' | 'placeId'>,
    label: string,
    input: FieldView['input'],
  ): FieldView => ({ key, label, group: '', input, value: values[key] })
  return [
    field('name', 'Name', { kind: 'text' }),
    field('shape', 'Grid', choice(GRID_NAMES)),
    scene.grid.shape === 'square' && field('diagonals', 'Diagonals count as', choice(DIAGONALS)),
    field('unitsPerCell', `${capitalised(scene.unit || units)} to a cell`, {
      kind: 'number',
      min: 0.01,
      max: 10_000,
      fractional: true,
    }),
    field('unit', 'Name of the unit', { kind: 'text', placeholder: units }),
    !scene.picture && field('columns', 'Columns', side),
    !scene.picture && field('rows', 'Rows', side),
    !scene.picture && field('ground', 'Ground', choice(GROUNDS)),
  ].filter((each) => each !== false)
}

/** Why a value will not do, if it will not. */
export function faultIn({ key, label, input }: FieldView, value: FieldValue): string | undefined {
  const [text, number] = [String(value).trim(), Number(value)]
  if (key === 'name' && text === '') return 'A map needs a name.'
  if (input.kind === 'text' && text.length > LONGEST_NAME)
    return `${label} can be ${LONGEST_NAME} letters long.`
  if (input.kind !== 'number') return undefined
  const fits =
    number >= input.min && number <= input.max && (input.fractional || Number.isInteger(number))
  const kind = input.fractional ? 'number' : 'whole number'
  return fits ? undefined : `${label} must be a ${kind} from ${input.min} to ${input.max}.`
}

export function settingsWith(scene: Scene, key: string, value: FieldValue): Settings {
  if (key in scene.grid) return { grid: { ...scene.grid, [key]: value } }
  return { [key]: typeof scene[key as keyof Scene] === 'number' ? Number(value) : value }
}
