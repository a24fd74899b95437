/** The kinds that a tool comes in, each with a line on how to use it. */
import { computed } from 'vue'
import type { ComputedRef, WritableComputedRef } from 'vue'
import { PROP_IDS, PROPS } from '@shared/map/props'
import type { MapStore, ToolId } from '../../stores/map-store'

type Choices = MapStore['choices']
type Choice = 'measure' | 'fog' | 'wall' | 'draw' | 'key' | 'prop'

interface Kind<Id = string> {
  id: Id
  name: string
  hint: string
}

const CORNERS = 'Click each corner, and the last one twice.'
const OPENING = 'Click a wall to cut one, or drag across a gap.'
const OPPOSITE = 'Shift does the opposite.'

const KINDS: { [Key in Choice]: Kind<Choices[Key]>[] } = {
  measure: [
    { id: 'ruler', name: 'Ruler', hint: 'Drag, or click at each waypoint.' },
    { id: 'circle', name: 'Circle', hint: 'Drag from its middle.' },
    { id: 'line', name: 'Line', hint: 'Drag from where it starts.' },
    { id: 'cone', name: 'Cone', hint: 'Drag from where it starts.' },
  ],
  fog: [
    { id: 'room', name: 'Room', hint: `Click in a room. ${OPPOSITE}` },
    { id: 'box', name: 'Box', hint: `Drag from corner to corner. ${OPPOSITE}` },
    { id: 'brush', name: 'Brush', hint: `Drag over the ground. ${OPPOSITE}` },
    { id: 'outline', name: 'Outline', hint: CORNERS },
  ],
  wall: [
    { id: 'wall', name: 'Wall', hint: `${CORNERS} Alt leaves the grid.` },
    { id: 'room', name: 'Room', hint: 'Drag from corner to corner for four walls.' },
    { id: 'door', name: 'Door', hint: OPENING },
    { id: 'secret', name: 'Secret door', hint: OPENING },
    { id: 'window', name: 'Window', hint: OPENING },
    {
      id: 'object',
      name: 'Object',
      hint: 'A pillar or the like: it blocks the view but does not divide a room.',
    },
    { id: 'edit', name: 'Edit', hint: 'Click a wall to change it, or drag where walls meet.' },
  ],
  key: [
    { id: 'room', name: 'Room', hint: 'Click in a room to key it.' },
    {
      id: 'trap',
      name: 'Hidden thing',
      hint: 'Click where a trap, or anything else, is to halt a move.',
    },
    { id: 'stairs', name: 'Stairs', hint: 'Click stairs or a door that leads to another map.' },
    { id: 'entrance', name: 'Way in', hint: 'Click where the party comes in.' },
  ],
  prop: PROP_IDS.map((id) => ({
    id,
    name: PROPS[id].name,
    hint: `${PROPS[id].name}: click to stamp it, or drag one that is there.`,
  })),
  draw: [
    { id: 'stroke', name: 'Pen', hint: 'Drag to draw. The players see it.' },
    { id: 'label', name: 'Label', hint: 'Click, and type. The players see it.' },
    { id: 'area', name: 'Area', hint: 'Drag out an Area, and name it.' },
    { id: 'note', name: 'Note', hint: 'Click to pin a note that only you see.' },
    { id: 'erase', name: 'Erase', hint: 'Click a mark, or drag across several.' },
  ],
}

const CHOICE_OF: Partial<Record<ToolId, Choice>> = {
  measure: 'measure',
  fog: 'fog',
  walls: 'wall',
  draw: 'draw',
  key: 'key',
  props: 'prop',
}

/** A map with no walls has no rooms to reveal. */
export const fogKindOf = ({ choices, walls }: MapStore): Choices['fog'] =>
  choices.fog === 'room' && walls.length === 0 ? 'box' : choices.fog

interface Kinds {
  all: ComputedRef<Kind[]>
  chosen: WritableComputedRef<Kind | undefined>
  chooseNext(): void
}

/** Those of the tool in hand. */
export function useKinds(map: MapStore): Kinds {
  const choice = computed(() => CHOICE_OF[map.tool])
  const all = computed((): Kind[] => {
    const kinds = choice.value ? KINDS[choice.value] : []
    return kinds.filter(({ id }) => map.tool !== 'fog' || id !== 'room' || map.walls.length > 0)
  })
  const chosen = computed({
    get() {
      const id = choice.value === 'fog' ? fogKindOf(map) : choice.value && map.choices[choice.value]
      return all.value.find((kind) => kind.id === id)
    },
    set: (kind) => kind && choice.value && Object.assign(map.choices, { [choice.value]: kind.id }),
  })
  function chooseNext(): void {
    const place = all.value.findIndex((kind) => kind === chosen.value)
    chosen.value = all.value[(place + 1) % all.value.length]
  }
  return { all, chosen, chooseNext }
}
