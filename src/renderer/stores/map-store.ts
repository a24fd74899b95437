import { defineStore, storeToRefs } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Cell } from '@shared/geometry/grid'
import { stoppedBy } from '@shared/map/marks'
import { blocksSight, MOST_CELLS_A_SIDE } from '@shared/map/scene'
import type { PropId } from '@shared/map/props'
import type { NewWall } from '@shared/map/scene'
import type { TerrainId } from '@shared/map/terrain'
import { count } from '@shared/words'
import { send } from '../api/bridge'
import { useView } from '../api/use-view'
import { useCampaign } from './app-store'
import { remembered } from './remembered'
import { useScreen } from './screen-store'
import { useSelection } from './selection-store'

export type ToolId =
  'select' | 'measure' | 'fog' | 'walls' | 'light' | 'terrain' | 'draw' | 'key' | 'props' | 'fit'

const FIRST_CHOICES = {
  measure: 'ruler' as 'ruler' | 'circle' | 'line' | 'cone',
  fog: 'room' as 'room' | 'brush' | 'box' | 'outline',
  reveals: true,
  wall: 'wall' as NewWall['kind'] | 'room' | 'edit',
  terrain: 'trees' as TerrainId | null,
  /** In cells across. */
  brush: 1,
  draw: 'stroke' as 'stroke' | 'label' | 'area' | 'note' | 'erase',
  key: 'room' as 'room' | 'trap' | 'stairs' | 'entrance',
  prop: 'chest' as PropId,
  colour: '#f1e6cc',
  /** How many cells lie between the two points that a grid is fitted by. */
  span: 1,
}

/** The scene being looked at, the tool in hand, and what has been picked with it. */
export const useMap = defineStore('map', () => {
  const screen = useScreen()
  const selection = useSelection()
  const { unit } = useCampaign().ruleset.words

  const sceneList = useView('map.scenes')
  const sceneId = computed(() => screen.lookingAt ?? sceneList.value?.inUse ?? null)
  const sceneView = useView('map.scene', () => (sceneId.value ? { scene: sceneId.value } : null))
  const scene = computed(() => sceneView.value ?? null)
  const shown = () =>
    scene.value && screen.workspace === 'battle' ? { scene: scene.value.id } : null
  const [terrain, walls, marks] = [
    useView('map.terrain', shown),
    useView('map.walls', shown),
    useView('map.marks', shown),
  ]
  const [revealed, inSight] = [useView('map.revealed', shown), useView('map.inSight', shown)]
  const glows = useView('map.glows', shown)
  const cast = useView('map.tokens', shown)
  const rooms = useView('rooms.list', shown)
  const tokens = computed(() => cast.value?.tokens ?? [])

  const barriers = computed(() => walls.value?.filter(blocksSight) ?? [])
  const drawnMarks = computed(
    () => marks.value?.map((mark) => stoppedBy(barriers.value, mark)) ?? [],
  )

  const tool = ref<ToolId>('select')
  /** Tokens picked together. One picked alone is the screen's selection instead. */
  const { group } = storeToRefs(selection)
  /** A wall or a mark. */
  const pickedId = ref<string | null>(null)

  /** The token that is being dragged, and where it has got to. */
  const dragged = shallowRef<{ id: string; to: Cell }>()

  const choices = remembered('map-choices', FIRST_CHOICES)
  choices.value = { ...FIRST_CHOICES, ...choices.value }
  /** The rooms that the next clicks will place, in turn. */
  const roomsToPlace = ref<string[]>([])

  /** Asks for a click in one room, or in each that has no place yet. */
  async function placeRooms(sceneId: string, only?: string): Promise<void> {
    const all = (await send('rooms.list', { scene: sceneId })) ?? []
    // Coming to another map puts the tool down, so that must be over first.
    if (scene.value?.id !== sceneId)
      await new Promise((arrive) => watch(scene, arrive, { once: true, flush: 'post' }))
    roomsToPlace.value = all
      .filter(({ id, spot }) => (only ? id === only : !spot))
      .map(({ id }) => id)
    if (roomsToPlace.value.length === 0) return
    choices.value.key = 'room'
    tool.value = 'key'
  }

  function unpick(): void {
    group.value = []
    pickedId.value = null
  }

  watch(
    [() => scene.value?.id, () => scene.value?.awaits],
    ([, awaits]) => {
      unpick()
      tool.value = awaits === 'grid' ? 'fit' : 'select'
    },
    { immediate: true },
  )
  // Once a template has been used, play goes on with the tokens.
  watch(marks, (now, before) => {
    const has = (all: typeof now): boolean => !!all?.some(({ id }) => id === pickedId.value)
    if (!has(before) || has(now)) return
    pickedId.value = null
    if (tool.value === 'measure') tool.value = 'select'
  })
  watch(tool, (next) => {
    pickedId.value = null
    if (next !== 'key') roomsToPlace.value = []
  })

  /** A length in the ruleset's unit, in words. */
  function inUnits(length: number): string {
    const rounded = Math.round(length * 10) / 10
    const own = scene.value?.unit
    return own ? `${rounded} ${own}` : count(rounded, unit.one, unit.many)
  }

  return {
    sceneList,
    sceneId,
    otherScenes: computed(
      () => sceneList.value?.scenes.filter(({ id }) => id !== sceneId.value) ?? [],
    ),
    /** Those of the party who are on it, by name. */
    party: computed(
      () => sceneList.value?.scenes.find(({ id }) => id === sceneId.value)?.party ?? [],
    ),
    scene,
    cast,
    tokens,
    terrain: computed(() => terrain.value ?? {}),
    walls: computed(() => walls.value ?? []),
    /** The walls that stop sight, and so templates. */
    barriers,
    marks: drawnMarks,
    revealed: computed(() => revealed.value ?? null),
    inSight: computed(() => inSight.value ?? null),
    glows: computed(() => glows.value ?? []),
    tool,
    choices,
    rooms: computed(() => rooms.value ?? []),
    roomsToPlace,
    placeRooms,
    group,
    pickedId,
    dragged,
    pickedWall: computed(() => walls.value?.find(({ id }) => id === pickedId.value)),
    pickedMark: computed(() => drawnMarks.value.find(({ id }) => id === pickedId.value)),
    /** The token of whoever is chosen, or else of whoever's turn it is. */
    selected: computed(() => tokens.value.find(({ id }) => id === selection.id)),
    pickedTokens: computed(() => {
      const ids = new Set(group.value.length > 0 ? group.value : [selection.chosen])
      return tokens.value.filter(({ id }) => ids.has(id))
    }),
    unpick,
    inUnits,
    unitName: computed(() => scene.value?.unit || unit.many),
    /** A length typed in that unit, as cells that a map could hold. */
    cellsIn: (typed: string) =>
      Math.max(0, Math.min(MOST_CELLS_A_SIDE, Number(typed) / (scene.value?.unitsPerCell ?? 1))),
    /** A length in cells, in words. */
    cellsInUnits: (cells: number) => inUnits(cells * (scene.value?.unitsPerCell ?? 1)),
  }
})

export type MapStore = ReturnType<typeof useMap>
