/** A chapter and its map, for tests. */

const COLUMNS = 4
const PITCH = 7
const SIDE = 5

/** Twelve rooms of 5 × 5 in three rows, joined in the order of their keys by doors and passages. */
function cornerOf(index: number): { x: number; y: number } {
  const [row, step] = [Math.floor(index / COLUMNS), index % COLUMNS]
  return { x: PITCH * (row % 2 ? COLUMNS - 1 - step : step), y: PITCH * row }
}

const CORNERS = Array.from({ length: 12 }, (_, index) => cornerOf(index))

const passages = CORNERS.slice(1).map((to, index) => {
  const from = cornerOf(index)
  const dir = { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) }
  const at = (cells: number) => ({ x: from.x + 2 + dir.x * cells, y: from.y + 2 + dir.y * cells })
  // An archway into room 3, a barred door into 6 and a secret one into 12.
  return { cells: [at(3), at(4)], door: { ...at(4), dir, type: { 1: 0, 4: 7, 10: 6 }[index] ?? 1 } }
})

/** As a One Page Dungeon file. */
export const SALT_WORKS_MAP = {
  title: 'The Salt Works',
  story: '',
  rects: [
    ...CORNERS.map((corner) => ({ ...corner, w: SIDE, h: SIDE })),
    ...[{ x: -1, y: 2 }, ...passages.flatMap(({ cells }) => cells)].map((at) => ({
      ...at,
      w: 1,
      h: 1,
    })),
  ],
  doors: [{ x: -1, y: 2, dir: { x: 1, y: 0 }, type: 3 }, ...passages.map(({ door }) => door)],
  notes: [],
}

/** In cells, once it is imported. */
export const SALT_WORKS_SIZE = { columns: 31, rows: 23 }

export const middleOfRoom = (key: number): { x: number; y: number } => {
  const { x, y } = cornerOf(key - 1)
  return { x: x + 5.5, y: y + 4.5 }
}

export const SALT_WORKS = `# The Salt Works

The pans went cold nine years ago. Lately there has been smoke.

1. Weighing hall
> A beam scale hangs from the roof, and one pan is still swinging.

Small, bare footprints lead east.

Area 2: Tally office
> Ledgers have swollen in the damp until their shelves burst.

The last entry is a fortnight old. A drawer holds 12 cp.

**3 – Larder**
> Hams hang in the dark. Something behind the flour sacks is snoring, in two keys.

Creeping in is Dexterity + Stealth, TN 9. The top shelf comes down for 1D6 Damage. Two goblins sleep on a sack of 30 sp.

4. Pump room
The pump gives, on a d3:
1. Brine
2. Rust
3. A groan

5. Drying floor
White drifts, knee deep. If the pump was worked, 3 goblins come to look.

6. Strongroom
Barred from the far side. A wolf is chained to the chest.

7. Bunks
Six beds, and seven pairs of boots.

8. Chapel
> The saint has been licked smooth.

9. Kiln
Still warm. %%A goblin hides in the flue.%%

10. Cistern
Black water, with a skin on it.

11. Master’s study
One wall sounds hollow.

12. The first shaft
It goes down a long way.
`
