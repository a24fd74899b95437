<script setup lang="ts">
/** The choices that go with the tool in hand, and a line on how to use it. */
import { computed } from 'vue'
import { WALL_KINDS, WALL_NAMES } from '@shared/map/scene'
import type { Scene } from '@shared/map/scene'
import { TERRAIN, TERRAIN_IDS } from '@shared/map/terrain'
import { capitalised } from '@shared/words'
import { send } from '../api/bridge'
import GameIcon from '../ui/GameIcon.vue'
import ChoiceRow from './ChoiceRow.vue'
import GridFitter from './GridFitter.vue'
import { useMap } from './map-store'
import SceneSwitch from './SceneSwitch.vue'

type Choices = typeof choices
type Options<Key extends keyof Choices> = [Choices[Key], string][]

const { scene } = defineProps<{ scene: Scene }>()
const map = useMap()
const { choices } = map

const named = <const Value extends string>(...values: Value[]): [Value, string][] =>
  values.map((value) => [value, capitalised(value)])

const MEASURES = named('ruler', 'circle', 'line', 'cone')
const FOGS = named('room', 'brush', 'box', 'outline')
const DIRECTIONS: Options<'reveals'> = [
  [true, 'Reveal'],
  [false, 'Hide'],
]
const BRUSHES: Options<'brush'> = [
  [1, 'Fine'],
  [3, 'Broad'],
  [7, 'Wide'],
]
const DRAWS: Options<'draw'> = [['stroke', 'Pen'], ...named('label', 'area', 'note', 'erase')]
const WALLS: Options<'wall'> = [
  ...WALL_KINDS.map((kind): Options<'wall'>[number] => [kind, capitalised(WALL_NAMES[kind])]),
  ['edit', 'Edit'],
]

const CORNERS = 'Click each corner, and the last one twice.'
const HINTS: Record<string, string> = {
  ruler: 'Drag, or click at each waypoint.',
  circle: 'Drag from its middle.',
  line: 'Drag from where it starts.',
  cone: 'Drag from where it starts.',
  room: 'Click in a room. Shift does the opposite.',
  outline: CORNERS,
  wall: `${CORNERS} Alt leaves the grid.`,
  object: 'A pillar or the like: it blocks the view but does not divide a room.',
  door: 'Drag across a doorway, or along a wall to cut one.',
  edit: 'Click a wall to change it, or drag where walls meet.',
  light: 'Click to place a light. A selected token can carry one.',
  note: 'Click to pin a note that only you see.',
  area: 'Drag out an Area, and name it.',
}

const hint = computed(() => {
  const { measure, fog, wall, draw } = choices
  const modes: Record<string, string> = { measure, fog, walls: wall, draw, light: 'light' }
  return HINTS[modes[map.tool] ?? '']
})

const setAll = (reveals: boolean): unknown =>
  send('fog.set', { scene: scene.id, shape: { kind: 'all' }, reveals })
</script>

<template>
  <section class="options floating wrap" aria-label="Tool options">
    <GridFitter v-if="map.tool === 'fit' && scene.picture" :scene :picture="scene.picture" />
    <ChoiceRow
      v-if="map.tool === 'measure'"
      v-model="choices.measure"
      label="Shape"
      :options="MEASURES"
    />
    <ChoiceRow v-if="map.tool === 'walls'" v-model="choices.wall" label="Kind" :options="WALLS" />
    <template v-if="map.tool === 'fog'">
      <ChoiceRow v-model="choices.reveals" label="Reveal or hide" :options="DIRECTIONS" />
      <ChoiceRow v-model="choices.fog" label="Shape" :options="FOGS" />
      <button class="compact" @click="setAll(choices.reveals)">
        {{ choices.reveals ? 'Reveal' : 'Hide' }} all
      </button>
      <SceneSwitch :scene setting="hasFog">Fog on</SceneSwitch>
    </template>
    <template v-if="map.tool === 'light'">
      <SceneSwitch :scene setting="usesSight">Reveal what the party’s tokens see</SceneSwitch>
      <SceneSwitch :scene setting="isDark">Dark: only what is lit</SceneSwitch>
    </template>
    <div v-if="map.tool === 'terrain'" class="swatches wrap" role="group" aria-label="Terrain">
      <button
        v-for="id in TERRAIN_IDS"
        :key="id"
        :style="{ background: TERRAIN[id].colour ?? '#555', color: TERRAIN[id].icon?.colour }"
        :aria-label="TERRAIN[id].name"
        :title="TERRAIN[id].name"
        :aria-pressed="choices.terrain === id"
        @click="choices.terrain = id"
      >
        <GameIcon v-if="TERRAIN[id].icon" :name="TERRAIN[id].icon.name" />
      </button>
    </div>
    <ChoiceRow
      v-if="map.tool === 'terrain' || (map.tool === 'fog' && choices.fog === 'brush')"
      v-model="choices.brush"
      label="Brush"
      :options="BRUSHES"
    />
    <template v-if="map.tool === 'terrain'">
      <button class="compact" :aria-pressed="!choices.terrain" @click="choices.terrain = null">
        Rub out
      </button>
      <span v-if="choices.terrain" class="soft small">
        {{ TERRAIN[choices.terrain].name }}: {{ TERRAIN[choices.terrain].going }}
      </span>
    </template>
    <template v-if="map.tool === 'draw'">
      <ChoiceRow v-model="choices.draw" label="Kind" :options="DRAWS" />
      <input v-model="choices.colour" type="color" aria-label="Colour" />
    </template>
    <p v-if="hint" class="hint soft small">{{ hint }}</p>
  </section>
</template>

<style scoped>
.options {
  max-width: 36rem;
  padding: 0.35rem;
}

.hint {
  flex-basis: 100%;
  padding-inline: 0.2rem;
  contain: inline-size;
}

.swatches {
  flex-basis: 100%;
  gap: 0.2rem;
}

.swatches button {
  width: 1.55rem;
  min-height: 1.7rem;
  padding: 0;
}

.swatches [aria-pressed='true'] {
  outline: 2px solid var(--accent-line);
}
</style>
