export interface Terrain {
  name: string
  /** None lets a picture show through. */
  colour?: string
  icon?: { name: string; colour: string }
  movement: 'open' | 'rough' | 'impassable'
  /** What it gives someone in or behind it. */
  cover?: 'soft' | 'hard'
}

/** What a step onto each kind of ground costs, in steps. */
export const EFFORT = { open: 1, rough: 2, impassable: Infinity }

const KINDS = {
  grass: { name: 'Grass', colour: '#3d4e39', movement: 'open' },
  road: { name: 'Earth', colour: '#6f5b41', movement: 'open' },
  sand: { name: 'Sand', colour: '#a68f5f', movement: 'open' },
  snow: { name: 'Snow', colour: '#b9c3c9', movement: 'open' },
  stone: { name: 'Flagstones', colour: '#6a665e', movement: 'open' },
  boards: { name: 'Boards', colour: '#7a5836', movement: 'open' },
  trees: {
    name: 'Trees',
    colour: '#2c3c2b',
    icon: { name: 'pine-tree', colour: '#6d9164' },
    movement: 'rough',
    cover: 'soft',
  },
  scrub: {
    name: 'Undergrowth',
    colour: '#364733',
    icon: { name: 'high-grass', colour: '#67804f' },
    movement: 'rough',
    cover: 'soft',
  },
  rubble: {
    name: 'Rubble',
    colour: '#5d5950',
    icon: { name: 'stone-pile', colour: '#969082' },
    movement: 'rough',
    cover: 'hard',
  },
  shallows: {
    name: 'Shallows',
    colour: '#3a5f6e',
    icon: { name: 'waves', colour: '#56808f' },
    movement: 'rough',
  },
  stores: {
    name: 'Barrels',
    colour: '#7a5836',
    icon: { name: 'barrel', colour: '#3b2817' },
    movement: 'rough',
    cover: 'hard',
  },
  fire: {
    name: 'Fire',
    colour: '#4a3326',
    icon: { name: 'campfire', colour: '#f0a23c' },
    movement: 'rough',
  },
  water: { name: 'Deep water', colour: '#26445a', movement: 'impassable' },
  rock: {
    name: 'Rock',
    colour: '#35332f',
    icon: { name: 'rock', colour: '#6c685f' },
    movement: 'impassable',
    cover: 'hard',
  },
  bedrock: { name: 'Solid rock', colour: '#24211d', movement: 'impassable' },
  rough: {
    name: 'Rough (clear)',
    icon: { name: 'thorny-vine', colour: '#ffffff80' },
    movement: 'rough',
  },
  barred: {
    name: 'Barred (clear)',
    icon: { name: 'cancel', colour: '#ffffff66' },
    movement: 'impassable',
  },
} satisfies Record<string, Terrain>

export type TerrainId = keyof typeof KINDS

export const TERRAIN: Record<TerrainId, Terrain> = KINDS

export const TERRAIN_IDS = Object.keys(KINDS) as TerrainId[]
