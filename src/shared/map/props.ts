/** Furniture that can be stamped on a map. */

export interface PropKind {
  name: string
  /** Someone can shelter behind it. */
  givesCover?: boolean
}

const KINDS = {
  stairs: { name: 'Stairs' },
  spiral: { name: 'Spiral stairs' },
  trapdoor: { name: 'Trapdoor' },
  chest: { name: 'Chest' },
  altar: { name: 'Altar', givesCover: true },
  coffin: { name: 'Coffin', givesCover: true },
  statue: { name: 'Statue', givesCover: true },
  pillar: { name: 'Pillar', givesCover: true },
  well: { name: 'Well', givesCover: true },
  brazier: { name: 'Brazier' },
  table: { name: 'Table', givesCover: true },
  chair: { name: 'Chair' },
  bed: { name: 'Bed' },
  shelves: { name: 'Shelves', givesCover: true },
  crate: { name: 'Crate', givesCover: true },
  barrel: { name: 'Barrel', givesCover: true },
} satisfies Record<string, PropKind>

export type PropId = keyof typeof KINDS

export const PROPS: Record<PropId, PropKind> = KINDS

export const PROP_IDS = Object.keys(KINDS) as PropId[]

export const LARGEST_PROP_CELLS = 4

export interface Prop {
  id: PropId
  /** In cells across. */
  size: number
  /** In eighths of a turn, clockwise. */
  turns: number
}
