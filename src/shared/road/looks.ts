import type { Terrain } from './hexes'

interface Look {
  icon: string
  /** Of the icon, in hexes. */
  size?: number
  /** The ground and the icon on it. */
  dark: [string, string]
  light: [string, string]
}

export const TERRAIN_LOOKS: Record<Terrain, Look> = {
  plains: { icon: 'high-grass', dark: ['#63683a', '#9ca35f'], light: ['#dcdca4', '#9ba05a'] },
  farmland: { icon: 'wheat', dark: ['#7a6a36', '#c2aa5c'], light: ['#ecd99c', '#b3964a'] },
  forest: { icon: 'pine-tree', dark: ['#334a30', '#668c5a'], light: ['#b1c99c', '#5f8853'] },
  hills: {
    icon: 'hills',
    dark: ['#5f5239', '#9c885f'],
    light: ['#d9c49c', '#a08757'],
  },
  mountains: {
    icon: 'peaks',
    size: 0.68,
    dark: ['#635e57', '#b9b2a6'],
    light: ['#cdc7bd', '#7d766b'],
  },
  marsh: { icon: 'reed', dark: ['#3c514d', '#7fa39a'], light: ['#b9d0c4', '#658c80'] },
  desert: { icon: 'cactus', dark: ['#8a7147', '#c9ac74'], light: ['#f1dfb4', '#bd9c5c'] },
  tundra: { icon: 'snowflake-2', dark: ['#76838a', '#c3d0d6'], light: ['#eef2f3', '#a5b6bd'] },
  water: { icon: 'waves', dark: ['#2c4a63', '#517da0'], light: ['#a9cbe3', '#73a2c4'] },
}

export const INKS = {
  dark: {
    edge: '#0000005c',
    river: '#5588b0',
    road: '#c9b58c',
    casing: '#1a150dcc',
    route: '#ffc95e',
    trail: '#fff3d6',
    name: '#fff6e0',
    halo: '#120f0a',
    veil: '#0a0806',
  },
  light: {
    edge: '#4a3a1a40',
    river: '#4a8bbd',
    road: '#87673a',
    casing: '#fbf5e4d9',
    route: '#b3341c',
    trail: '#2a2318',
    name: '#211b10',
    halo: '#fbf5e4',
    veil: '#5c5240',
  },
}

export type Theme = keyof typeof INKS
